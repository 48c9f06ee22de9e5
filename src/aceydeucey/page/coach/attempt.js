/**
 * Trying a decision on a board, apart from any game. It sends the actions that a game would send, and the table's own
 * rules judge them. The server keeps nothing: each request holds all the actions so far.
 */

import { button, fill, h, problem, row, squareButton, titled } from "../dom.js";
import { say } from "../labels/say.js";
import { pickerCard } from "../play/cards.js";
import { diceInOrder, drawDice, nextDie } from "../play/dice.js";
import { movesFor, OWN_MOVE_MS, offering, question } from "../play/gestures.js";
import { drawStrip } from "../play/strip.js";
import { server } from "../server.js";
import { inTurn } from "./in-turn.js";

/** @typedef {import("../protocol.js").Moving} Action */
/** @typedef {import("../protocol.js").AttemptView} State */

export class Attempt {
  #offer = h("p", { hidden: true });
  #strip = h("div", { class: "turn" });
  #trouble = h("div");
  #described = h("p", { class: "unseen", role: "status" });
  #field = h("input", {
    type: "text",
    "aria-label": say("coach.typeAPlay"),
    placeholder: say("coach.orTypeIt"),
    maxlength: 200,
  });
  #form = h(
    "form",
    { onsubmit: (event) => this.#submit(event) },
    this.#field,
    squareButton(say("common.playIt"), "done"),
  );
  element = h("div", { class: "attempt stack" }, this.#offer, this.#strip, this.#trouble, this.#form, this.#described);

  /** @type {Action[]} */
  #actions = [];
  /** @type {State | undefined} */
  #state;
  #swapped = false;
  #over = false;
  #inTurn = inTurn((error) => fill(this.#trouble, problem(error)).scrollIntoView({ block: "nearest" }));
  #board;
  #position;
  #onPlay;

  /**
   * @param {import("../board/board.js").Board} board whose gestures the owner passes to `gesture`
   * @param {string} position @param {(play: string) => Promise<void>} onPlay called when the player is done
   */
  constructor(board, position, onPlay) {
    this.#board = board;
    this.#position = position;
    this.#onPlay = onPlay;
    this.#next(() => this.#ask([]));
  }

  /** Leave the board to its owner. */
  stop() {
    this.#over = true;
  }

  /** @param {import("../board/board.js").Gesture} gesture */
  gesture(gesture) {
    this.#next(() => {
      if (!this.#state?.choices) return;
      const { choices, scene, side } = this.#state;
      const moves = movesFor(gesture, choices, nextDie(this.#dice), scene.checkers[side]);
      if (moves) return this.#ask([...this.#actions, { kind: "move", moves }]);
      return this.#ask(this.#actions, question(gesture, scene.checkers[side]));
    });
  }

  /** @param {Action | {kind: "undo"}} action */
  act(action) {
    this.#next(() => this.#ask(action.kind === "undo" ? this.#actions.slice(0, -1) : [...this.#actions, action]));
  }

  /** @param {() => Promise<unknown> | void} input */
  #next(input) {
    return this.#inTurn(() => this.#over || input());
  }

  /** @param {Action[]} actions @param {ReturnType<typeof question>} [explain] a gesture for the server to refuse with its reason */
  async #ask(actions, explain) {
    this.element.ariaBusy = "true";
    try {
      this.#state = await server.ask({ type: "attempt", position: this.#position, actions, explain });
      this.#actions = actions;
      fill(this.#trouble);
      this.#draw();
    } finally {
      this.element.ariaBusy = "false";
    }
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    this.#next(async () => {
      const text = this.#field.value.trim();
      if (text) await this.#ask([...this.#actions, { kind: "play", text }]);
      this.#field.value = "";
      if (this.#state?.play) await this.#onPlay(this.#state.play);
    });
  }

  get #dice() {
    return diceInOrder(this.#state?.scene, this.#swapped);
  }

  #draw() {
    const board = this.#board;
    if (!this.#state || this.#over) return;
    const { side, scene, choices, namings, answers, play, description } = this.#state;
    const hadFocus = board.element.contains(document.activeElement);
    board.set(
      {
        checkers: scene.checkers,
        cube: scene.cube,
        near: side,
        side,
        arrows: [],
        marks: [],
        open: Boolean(choices),
        ...offering(choices, nextDie(this.#dice)),
      },
      this.#actions.length ? OWN_MOVE_MS : 0,
    );
    /** @param {string} chosen */
    const answer = (chosen) => () => this.#next(() => this.#onPlay(chosen));
    const swap = () => {
      this.#swapped = !this.#swapped;
      this.#draw();
    };
    const done = play && button(say("common.done"), answer(play), "primary");
    const [spare, own] = board.lanes;
    fill(own, done || (choices && drawDice(this.#dice, side, swap)));
    fill(
      spare,
      this.#actions.length > 0 && !namings.length && button(say("common.undo"), () => this.act({ kind: "undo" })),
    );
    const picker = namings.length > 0 && pickerCard(this, { namings, side, can: { undo: this.#actions.length > 0 } });
    fill(board.overlay, picker && h("div", { class: "cards" }, picker));
    const words = answers.map((word) => button(titled(word), answer(word), "primary"));
    const stake = scene.cube?.value ?? 1;
    this.#offer.hidden = !answers.includes("take");
    fill(this.#offer, say("coach.doubled"), " ", say("cards.takeOrDrop", { doubled: 2 * stake, stake }));
    fill(this.#strip, words.length ? row(...words) : drawStrip(scene.chain, side));
    fill(this.#described, description);
    this.#form.hidden = words.length > 0;
    if (hadFocus && choices) board.focus();
    else if (hadFocus) (done || picker || own).focus();
  }
}
