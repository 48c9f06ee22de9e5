/** Real dice, typed in: one row of faces for each die. */

import { die, FACES } from "../board/die.js";
import { SIDES } from "../board/places.js";
import { button, h } from "../dom.js";
import { say } from "../labels/say.js";
import { shielded } from "../taps.js";
import { card } from "./card.js";

/** @typedef {import("../protocol.js").View} View */

export class Keypad {
  #questions;
  #board;

  /** @param {import("./questions.js").Questions} questions @param {import("../board/board.js").Board} board */
  constructor(questions, board) {
    this.#questions = questions;
    this.#board = board;
  }

  /**
   * @param {View} view @param {"throw" | "correct"} kind
   * @param {import("../protocol.js").Side | null} side the thrower, or nobody for the deciding dice
   */
  #rows({ seats }, kind, side) {
    const dice = [0, 0];
    return SIDES.map((owner, row) => {
      const whose = seats[owner].you ? say("cards.yourDie") : say("cards.dieOf", { name: seats[owner].name });
      const name = side ? say(row ? "cards.secondDie" : "cards.firstDie") : whose;
      const keys = FACES.map((face) => {
        const onclick = () => {
          dice[row] = face;
          for (const key of keys) key.setAttribute("aria-pressed", String(key === keys[face - 1]));
          if (dice.every(Boolean)) this.#questions.decide({ kind, dice });
        };
        return h(
          "button",
          { "aria-label": `${name} ${face}`, "aria-pressed": "false", onclick },
          die(face, side ?? owner),
        );
      });
      return h("div", { class: "faces", role: "group", "aria-label": name, tabindex: -1 }, ...keys);
    });
  }

  /** A row for the bare felt of each half of the board, where it hides nothing. @param {View} view */
  forThrow(view) {
    return this.#rows(view, "throw", view.phase === "opening" ? null : view.side).map(shielded);
  }

  /** @param {View} view */
  correctionCard(view) {
    const { side = null, which, undoes } = view.correction ?? {};
    const title = say("cards.whatReallyFell");
    const cancel = button(say("common.cancel"), () => this.#questions.confirm(undefined));
    const about = h("p", {}, which, " ", h("b", {}, undoes));
    return card(title, [h("h2", {}, title), about, ...this.#rows(view, "correct", side), cancel], "compact");
  }

  /** Type in the next die, and return whether one was wanted. @param {number} face */
  press(face) {
    const unset = this.#board.element.querySelector(".faces:not(:has([aria-pressed=true]))");
    /** @type {HTMLElement | undefined} */ (unset?.children[face - 1])?.click();
    return Boolean(unset);
  }
}
