/** Puzzles: the player's own blunders and the starters, each coming back until it is solved. */

import { Board } from "../board/board.js";
import { Attempt } from "../coach/attempt.js";
import { boardAndPanels, studyPage } from "../coach/layout.js";
import { PlayTable, verdictBadge, verdictRows } from "../coach/plays.js";
import { showOn } from "../coach/position.js";
import { button, fill, h, linkButton, problem, row } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Puzzle} Puzzle */

export async function screen() {
  /** @type {Attempt | undefined} */
  let attempt;
  const board = new Board(say("puzzles.thePuzzle"), (gesture) => attempt?.gesture(gesture));
  const side = h("section", { class: "panel stack decision", "aria-label": say("puzzles.theTask") });
  const tally = h("p", { class: "soft solved" });
  const layout = boardAndPanels(board.element, side);
  const page = studyPage(say("common.puzzles"), "puzzles trying", tally, layout);

  /** @param {string} title @param {HTMLElement | false} beside @param {import("../dom.js").Child[]} rest */
  function tell(title, beside, ...rest) {
    const heading = h("h2", { tabindex: -1 }, title);
    fill(side, h("div", { class: "title" }, heading, beside), ...rest);
    heading.focus({ preventScroll: true });
  }

  async function count() {
    const { solved, total, due } = await server.ask({ type: "puzzles" });
    fill(tally, say("common.ofSolved", { solved, total }));
    return due;
  }

  /** Only the first try at a showing counts. @param {Puzzle} puzzle @param {boolean} counts */
  function set(puzzle, counts) {
    attempt = new Attempt(board, puzzle.text, async (play) => {
      const verdict = await server.ask({ type: "verdict", position: puzzle.text, play, counts });
      attempt?.stop();
      const missed = Boolean(verdict.made.mark);
      showOn(board, puzzle, verdict.made.stages[0]);
      tell(
        missed ? say("puzzles.notTheBest") : counts ? say("puzzles.solved") : say("puzzles.thatIsIt"),
        verdictBadge(verdict),
        new PlayTable(verdictRows(verdict, say("common.yours")), (stage) => showOn(board, puzzle, stage)).element,
        (missed || !counts) && h("p", { class: "about" }, say("puzzles.oneWillComeBack")),
        row(
          button(say("puzzles.nextPuzzle"), () => next().catch((error) => side.append(problem(error))), "primary"),
          missed && button(say("common.tryAgain"), () => set(puzzle, false)),
          linkButton(say("common.analyse"), `#/editor/${puzzle.text}`),
        ),
      );
      await count();
    });
    const source = puzzle.own ? say("puzzles.oneYourGames") : say("puzzles.aStarter");
    const about = [source, puzzle.tries > 0 && say("puzzles.missedBefore"), puzzle.terms].filter(Boolean).join(" · ");
    tell(puzzle.task, false, h("p", { class: "about" }, about), attempt.element);
  }

  async function next() {
    const due = await count();
    if (due) return set(due, true);
    layout.replaceWith(h("p", { class: "lead" }, say("puzzles.allSolvedEachBlunder")));
  }

  await next();
  return page;
}
