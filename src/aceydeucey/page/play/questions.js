/** Which card lies on the board in a game, and the answers to it. */
import { redraw } from "../dom.js";
import * as cards from "./cards.js";
import { resultCard } from "./result.js";

export class Questions {
  /** What is being asked again, since it cannot be undone. @type {"double" | "drop" | "correct" | undefined} */
  confirming;
  #parts;

  /** @param {import("./game-parts.js").GameParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Questions["confirming"]} kind nothing to stop asking */
  confirm(kind) {
    this.confirming = kind;
    const { scoresheet, cardPlace } = this.#parts.screen;
    scoresheet.show(false);
    /** @type {HTMLElement | null} */ (cardPlace.firstElementChild)?.focus();
  }

  /** @param {import("../server.js").Action} action */
  decide(action) {
    const { game } = this.#parts.screen;
    this.confirming = undefined;
    if (!game.awaiting) game.act(action);
  }

  draw() {
    const { game, cardPlace } = this.#parts.screen;
    if (!game.view) return;
    const [key, card] = this.#due(game, game.view);
    redraw(cardPlace, key, () => [card?.()]);
  }

  /**
   * The card, behind a key that changes when the card does.
   * @param {import("./game.js").Game} game @param {import("../protocol.js").View} view
   * @returns {[unknown, (() => HTMLElement)?]}
   */
  #due(game, view) {
    const { adviser, keypad } = this.#parts;
    const { beat, phase, finishing } = game;
    const { confirming } = this;
    if (beat?.kind === "opening") return [beat, () => cards.openingCard(view, beat)];
    if (!phase || finishing) return [null];
    const key = [view.table, view.seq, confirming];
    const { lesson, result, friend } = view;
    if (friend && !friend.connected && view.dice_check?.due && !view.mine.includes(view.dice_check.due))
      return [key, () => cards.sealingCard(view, friend.name)];
    if (lesson && lesson.state !== "playing") return [key, () => cards.lessonCard(lesson)];
    if (confirming === "correct") return [key, () => keypad.correctionCard(view)];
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
