/** Puzzles: the player's own blunders and the starters, each coming back until it is solved. */
import { Board } from "../board/board.js";
import { Attempt } from "../coach/attempt.js";
import { boardAndPanels, studyPage } from "../coach/layout.js";
import { playList, verdictBadge, verdictRows } from "../coach/plays.js";
import { showOn } from "../coach/position.js";
import { button, fill, h, linkButton, problem, row } from "../dom.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Puzzle} Puzzle */

export async function screen() {
  /** @type {Attempt | undefined} */
  let attempt;
  const board = new Board("The puzzle", (gesture) => attempt?.gesture(gesture));
  const side = h("section", { class: "panel stack decision", "aria-label": "The task" });
  const tally = h("p", { class: "soft solved" });
  const layout = boardAndPanels(board.element, side);
  const page = studyPage("Puzzles", "puzzles trying", tally, layout);

  /** @param {string} title @param {HTMLElement | false} beside @param {import("../dom.js").Child[]} rest */
  function tell(title, beside, ...rest) {
    const heading = h("h2", { tabindex: -1 }, title);
    fill(side, h("div", { class: "title" }, heading, beside), ...rest);
    heading.focus({ preventScroll: true });
  }

  async function count() {
    const { solved, total, due } = await server.ask({ type: "puzzles" });
    fill(tally, `${solved} of ${total} solved`);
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
        missed ? "Not the best" : counts ? "Solved" : "That is it",
        verdictBadge(verdict),
        playList(verdictRows(verdict, "Yours"), (stage) => showOn(board, puzzle, stage)),
        (missed || !counts) && h("p", { class: "about" }, "This one will come back."),
        row(
          button("Next puzzle", () => next().catch((error) => side.append(problem(error))), "primary"),
          missed && button("Try again", () => set(puzzle, false)),
          linkButton("Analyse", `#/editor/${puzzle.text}`),
        ),
      );
      await count();
    });
    const source = puzzle.own ? "From one of your games" : "A starter";
    const about = [source, puzzle.tries > 0 && "missed before", puzzle.terms].filter(Boolean).join(" · ");
    tell(puzzle.task, false, h("p", { class: "about" }, about), attempt.element);
  }

  async function next() {
    const due = await count();
    if (due) return set(due, true);
    layout.replaceWith(
      h("p", { class: "lead" }, "All solved. Each blunder in a game that you review becomes a new puzzle."),
    );
  }

  await next();
  return page;
}
