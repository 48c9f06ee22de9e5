/** What the screens of puzzles share: a board with a task beside it. */

import { Board } from "../board/board.js";
import { fill, h, loadStyles } from "../dom.js";
import { say } from "../labels/say.js";
import { Attempt } from "./attempt.js";
import { boardAndPanels } from "./layout.js";
import { PlayTable, verdictRows } from "./plays.js";
import { showOn } from "./position.js";

/** @typedef {import("../protocol.js").Puzzle} Puzzle */
/** @typedef {import("../dom.js").Child} Child */

await loadStyles("puzzles");

export class Solving {
  /** @type {Attempt | undefined} */
  #attempt;
  #board = new Board(say("puzzles.thePuzzle"), (gesture) => this.#attempt?.gesture(gesture));
  panel = h("section", { class: "panel stack decision", "aria-label": say("puzzles.theTask") });
  element = boardAndPanels(this.#board.element, this.panel);

  /** Let the player try a puzzle. Returns the controls. @param {Puzzle} puzzle @param {(play: string) => Promise<void>} onPlay */
  set(puzzle, onPlay) {
    this.#attempt?.stop();
    this.#attempt = new Attempt(this.#board, puzzle.text, onPlay);
    return this.#attempt.element;
  }

  /** End the try. Returns the play made and the better one. @param {import("../protocol.js").VerdictView} verdict */
  reveal(verdict) {
    this.#attempt?.stop();
    /** @param {import("../protocol.js").OptionStage} [stage] */
    const show = (stage) => showOn(this.#board, verdict.position, stage);
    this.#board.set({ near: verdict.side });
    show(verdict.made.stages[0]);
    return new PlayTable(verdictRows(verdict, say("common.yours")), show).element;
  }

  /** @param {string} title @param {Child} beside @param {Child[]} rest */
  tell(title, beside, ...rest) {
    const heading = h("h2", { tabindex: -1 }, title);
    fill(this.panel, h("div", { class: "title" }, heading, beside), ...rest);
    heading.focus({ preventScroll: true });
    if (this.element.isConnected) scrollTo(0, 0);
  }
}
