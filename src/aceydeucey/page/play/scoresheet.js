/** The list of moves, with the field under it in which a play is typed. */

import { h, squareButton } from "../dom.js";
import { say } from "../labels/say-first.js";
import { MoveList } from "./movelist.js";
import { look } from "./past.js";

/** What the field takes besides plays. @type {Record<string, import("../server.js").Action["kind"]>} */
const WORDS = { throw: "throw", roll: "throw", done: "done", undo: "undo", take: "take", decline: "decline" };

export class Scoresheet {
  /** Whether it has been asked for. A large screen shows it anyway. */
  open = false;
  field = h("input", {
    type: "text",
    "aria-label": say("play.typePlaySuchRes"),
    placeholder: say("play.typeAPlayRes"),
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  /** The last text sent from the field, given back if it is refused. */
  #typed = "";
  #moves;
  #screen;

  /** @param {import("./screen.js").PlayScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#moves = new MoveList((line) => {
      look(screen.game, line);
      // Face to face, the list lies over the board.
      if (screen.element.classList.contains("face-to-face")) this.show(false);
    });
    const form = h(
      "form",
      { onsubmit: (event) => this.#submit(event) },
      this.field,
      squareButton(say("common.playIt"), "done"),
    );
    const title = h("h2", {}, say("common.moves"));
    this.element = h(
      "section",
      { class: "scoresheet", "aria-label": say("common.moves") },
      title,
      this.#moves.element,
      form,
    );
    this.field.addEventListener("keydown", ({ key }) => key === "Escape" && screen.escape());
  }

  /** @param {boolean} open */
  show(open) {
    this.open = open;
    this.#screen.draw();
    this.#moves.reveal();
  }

  typeIn() {
    this.show(!this.field.checkVisibility());
    this.field.focus();
  }

  /** @param {import("../server.js").Incoming} message */
  receive({ type }) {
    if (type === "refused") this.field.value ||= this.#typed;
    if (type === "refused" || type === "view") this.#typed = "";
  }

  draw() {
    const { view, beat, looking } = this.#screen.game;
    this.element.classList.toggle("open", this.open);
    // The list waits for the board, so that it gives nothing away.
    if (!beat) this.#moves.update(view?.lines ?? [], looking);
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    const { game, parts, announcer } = this.#screen;
    const text = this.field.value.trim().toLowerCase();
    this.#typed = this.field.value;
    this.field.value = "";
    if (!text) return this.#screen.proceed();
    while (game.interrupt());
    const dice = text
      .match(/^([1-6])\D*([1-6])$/)
      ?.slice(1)
      .map(Number);
    if (text === "double" || text === "drop") game.propose(text, () => parts?.questions.confirm(text));
    else if (dice && (game.phase === "dice" || game.phase === "opening")) game.act({ kind: "throw", dice });
    else if (text === "position") announcer.say(game.view?.description);
    else if (Object.hasOwn(WORDS, text)) game.act({ kind: WORDS[text] });
    else game.act({ kind: "play", text });
  }
}
