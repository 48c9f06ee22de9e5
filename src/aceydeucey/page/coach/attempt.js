/** Trying a decision on a board, apart from any game. The server keeps nothing: each request holds all the moves. */
import { post } from "../api.js";
import { die } from "../board/die.js";
import { button, fill, h, problem, row, squareButton, titled } from "../dom.js";
import { pickerCard } from "../play/cards.js";
import { movesFor, OWN_MOVE_MS, offering } from "../play/gestures.js";
import { drawStrip } from "../play/strip.js";
import { written } from "./setting.js";

/**
 * @typedef {object} State
 * @property {import("../protocol.js").Side} side
 * @property {import("../protocol.js").Scene} scene
 * @property {import("../protocol.js").Choices | null} choices
 * @property {import("../protocol.js").Naming[]} namings
 * @property {string[]} answers the cube's words, when that is what is asked
 * @property {string} play the whole chain, once it is played
 * @property {string} description
 */

/** @param {{from: number, to: number}} move */
const notation = ({ from, to }) => `${written(from)}/${written(to)}`;

export class Attempt {
  #strip = h("div", { class: "turn" });
  #trouble = h("div");
  #described = h("p", { class: "unseen", role: "status" });
  #field = h("input", {
    type: "text",
    "aria-label": "Type a play",
    placeholder: "Or type it: 13/7 8/7",
    maxlength: 200,
  });
  #form = h("form", { onsubmit: (event) => this.#submit(event) }, this.#field, squareButton("Play it", "done"));
  element = h("div", { class: "attempt stack" }, this.#strip, this.#trouble, this.#form, this.#described);

  /** @type {string[]} */
  #entries = [];
  /** @type {State | undefined} */
  #state;
  #swapped = false;
  #over = false;
  /** Inputs wait their turn here, so that a quick second tap is not lost. @type {Promise<unknown>} */
  #queue = Promise.resolve();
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
      const state = this.#state;
      const moves = state?.choices && movesFor(gesture, state.choices, this.#dice[0], state.scene.checkers[state.side]);
      if (moves) return this.#ask([...this.#entries, moves.map(notation).join(" ")]);
      // The server refuses it, and says why.
      if (gesture.kind === "move") return this.#ask([...this.#entries, notation(gesture)]);
    });
  }

  /** @param {() => Promise<unknown> | void} input */
  #next(input) {
    const run = () => (this.#over ? undefined : input());
    this.#queue = this.#queue.then(run).catch((error) => fill(this.#trouble, problem(error)));
  }

  /** @param {string[]} entries */
  async #ask(entries) {
    this.element.ariaBusy = "true";
    try {
      this.#state = await post("attempt", { position: this.#position, entries });
      this.#entries = entries;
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
      if (text) await this.#ask([...this.#entries, text]);
      this.#field.value = "";
      if (this.#state?.play) await this.#onPlay(this.#state.play);
    });
  }

  /** The dice still to play in this stage, in the order that taps play them. */
  get #dice() {
    const now = this.#state?.scene.chain.find(({ state }) => state === "now");
    const faces = now?.dice.filter(({ state }) => state === "ready").map(({ face }) => face) ?? [];
    return faces.sort((a, b) => (this.#swapped ? a - b : b - a));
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
        open: Boolean(choices),
        ...offering(choices, this.#dice[0]),
      },
      this.#entries.length ? OWN_MOVE_MS : 0,
    );
    const undo = () => this.#next(() => this.#ask(this.#entries.slice(0, -1)));
    /** @param {string} chosen */
    const answer = (chosen) => () => this.#next(() => this.#onPlay(chosen));
    const swap = () => {
      this.#swapped = !this.#swapped;
      this.#draw();
    };
    const faces = this.#dice.map((face) => die(face, side));
    const label = `Swap the dice: the ${this.#dice[0]} is played first`;
    const cup =
      new Set(this.#dice).size > 1 && h("button", { class: "cup", "aria-label": label, onclick: swap }, ...faces);
    const done = play && button("Done", answer(play), "primary");
    const [spare, own] = board.lanes;
    fill(own, done || cup || h("div", { class: "cup" }, ...faces));
    fill(spare, this.#entries.length > 0 && !namings.length && button("Undo", undo));
    /** @param {import("../protocol.js").Action} action */
    const act = ({ double }) => (double ? this.#next(() => this.#ask([...this.#entries, `${double}`])) : undo());
    const picker =
      namings.length > 0 && pickerCard({ act }, { namings, side, can: { undo: this.#entries.length > 0 } });
    fill(board.overlay, picker && h("div", { class: "cards" }, picker));
    const words = answers.map((word) => button(titled(word), answer(word), "primary"));
    fill(this.#strip, words.length ? row(...words) : drawStrip(scene.chain, side));
    fill(this.#described, description);
    this.#form.hidden = words.length > 0;
    if (hadFocus && choices) board.focus();
    else if (hadFocus) (done || picker || own).focus();
  }
}
