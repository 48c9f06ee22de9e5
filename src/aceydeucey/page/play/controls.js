/** The dice and the buttons of a turn, which lie on the felt. The near player's are on the home side. */

import { die } from "../board/die.js";
import { h, iconButton, redraw } from "../dom.js";
import { say } from "../labels/say.js";
import { shielded } from "../taps.js";
import { drawDice } from "./dice.js";

export class Controls {
  /** Until when the dice are still tumbling, so that drawing them again does not stop them. */
  #rollingUntil = 0;
  /** @type {import("../protocol.js").Beat | undefined} */
  #thrown;
  #parts;

  /** @param {import("./game-parts.js").GameParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  draw() {
    const { game, board } = this.#parts.screen;
    const { view, scene, phase, beat, finishing } = game;
    if (!view || !scene) {
      for (const lane of board.lanes) redraw(lane, null, () => []);
      return;
    }
    if (beat?.kind === "throw" && beat !== this.#thrown) {
      this.#thrown = beat;
      this.#rollingUntil = performance.now() + 30;
    }
    const chapterOver = phase && view.lesson && view.lesson.state !== "playing";
    const asking = phase && phase !== "wait" && !finishing && !chapterOver;
    const asked = asking ? phase : undefined;
    if (asked === "dice" || asked === "opening") {
      const key = !this.#parts.questions.confirming && [view.table, view.seq];
      const rows = key ? this.#parts.keypad.forThrow(view) : [];
      for (const [index, lane] of board.lanes.entries()) redraw(lane, ["keypad", key], () => [rows[index]]);
      return;
    }
    const side = asked ? view.side : scene.side;
    const [own, spare] = side === view.near ? board.lanes.toReversed() : board.lanes;

    const showsDice = asked ? asked === "move" : beat?.kind !== "opening" && phase !== "over" && !chapterOver;
    redraw(own, [asked, side, showsDice && game.dice], () => {
      if (showsDice)
        return [
          drawDice(game.dice, side, phase === "move" && (() => game.swap()), performance.now() < this.#rollingUntil),
        ];
      if (asked === "done")
        return [iconButton(say("common.done"), "done", () => game.act({ kind: "done" }), "primary")];
      if (asked !== "throw") return [];
      const dice = h("span", { class: "pair-of-dice" }, die(1, side), die(2, side));
      const attributes = { class: "button primary throw", onclick: () => game.act({ kind: "throw" }) };
      const button = h("button", attributes, dice, say("common.throw"));
      // To throw is to pass up the cube.
      return [view.can.double ? shielded(button) : button];
    });

    const { undo, double, finish } = view.can;
    const offers = asked && asked !== "name" ? { undo, double, finish: finish && !undo && !double } : undefined;
    redraw(spare, ["spare", offers], () => [
      offers?.undo && iconButton(say("common.undo"), "undo", () => game.act({ kind: "undo" })),
      offers?.double && iconButton(say("common.double"), "cube", () => this.#parts.questions.confirm("double")),
      offers?.finish && iconButton(say("common.finishNow"), "finish", () => game.finish()),
    ]);
  }
}
