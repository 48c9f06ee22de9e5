/** Which card lies on the board, and the answers to it. */
import { h, redraw } from "../dom.js";
import { server } from "../server.js";
import * as cards from "./cards.js";
import { resultCard } from "./result.js";
import { welcomeCard } from "./welcome.js";

export class Questions {
  element = h("div", { class: "cards" });
  /** What is being asked again, since it cannot be undone. @type {"double" | "drop" | "correct" | undefined} */
  confirming;
  #screen;

  /** @param {import("./screen.js").PlayScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {Questions["confirming"]} kind nothing to stop asking */
  confirm(kind) {
    this.confirming = kind;
    this.#screen.scoresheet.show(false);
    /** @type {HTMLElement | null} */ (this.element.firstElementChild)?.focus();
  }

  /** @param {import("../server.js").Action} action */
  decide(action) {
    const { game } = this.#screen;
    this.confirming = undefined;
    if (!game.awaiting) game.act(action);
  }

  /** The button that Enter presses. @returns {HTMLElement | null} */
  get offered() {
    return this.element.querySelector("[data-default]");
  }

  draw() {
    const [key, card] = this.#due();
    redraw(this.element, key, () => [card?.()]);
  }

  /** The card, behind a key that changes when the card does. @returns {[unknown, (() => HTMLElement)?]} */
  #due() {
    const { game, adviser, welcoming } = this.#screen;
    const { view, beat, phase, finishing } = game;
    const { confirming } = this;
    if (!view) return welcoming ? [[server.settings.setup, server.me], welcomeCard] : [null];
    if (beat?.kind === "opening") return [beat, () => cards.openingCard(view, beat)];
    if (!phase || finishing) return [null];
    const key = [view.table, view.seq, confirming];
    const { lesson, result, friend } = view;
    if (friend && !friend.connected && view.dice_check?.due && !view.mine.includes(view.dice_check.due))
      return [key, () => cards.sealingCard(view, friend.name)];
    if (lesson && lesson.state !== "playing") return [key, () => cards.lessonCard(lesson)];
    if (confirming === "correct") return [key, () => this.#screen.keypad.correctionCard(view)];
    if (confirming) return [key, () => cards.confirmCard(this, view, confirming)];
    // The picker would cover a hint's arrows, so the hint offers the doubles itself.
    if (phase === "name")
      return adviser.namesDoubles ? [null] : [key, () => cards.pickerCard(game, view, adviser.hintedDouble)];
    if (phase === "doubled") return [key, () => cards.doubledCard(this, view)];
    if (phase === "resignation") return [key, () => cards.resignationCard(this, view)];
    const wishes = friend && [friend.again, friend.next, friend.again.mine && friend.connected];
    return result ? [[key, wishes], () => resultCard(game, view, result)] : [null];
  }
}
