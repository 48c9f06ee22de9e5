/** Puzzles: the player's own blunders and the starters, or at `#/puzzles/THEME` a short drill of one theme. */

import { studyPage } from "../coach/layout.js";
import { verdictBadge } from "../coach/plays.js";
import { Solving } from "../coach/solving.js";
import { isTheme, THEMES } from "../coach/themes.js";
import { today } from "../coach/today.js";
import { button, fill, h, linkButton, problem, row } from "../dom.js";
import { say } from "../labels/say.js";
import { showAgain } from "../pages.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Puzzle} Puzzle */
/**
 * Where puzzles come from. `next` gives one, or what to show once there are no more.
 * @typedef {{next(): Promise<Puzzle | HTMLElement>, tried(solved: boolean): unknown}} Series
 */

/** @param {string} text @param {HTMLElement[]} ways */
const ending = (text, ...ways) =>
  h("div", { class: "panel stack" }, h("p", { class: "lead", role: "status" }, text), row(...ways));

/** @param {HTMLElement} tally @returns {Series} */
function allPuzzles(tally) {
  async function count() {
    const { solved, total, due } = await server.ask({ type: "puzzles", today: today() });
    fill(tally, say("common.ofSolved", { solved, total }));
    return due;
  }
  const none = () => ending(say("puzzles.allSolvedEachBlunder"), linkButton(say("weak.chooseADrill"), "#/weaknesses"));
  return { next: async () => (await count()) ?? none(), tried: count };
}

/** @param {HTMLElement} tally @param {import("../coach/themes.js").Theme} theme @returns {Promise<Series>} */
async function drill(tally, theme) {
  const { puzzles } = await server.ask({ type: "drill", theme, today: today() });
  const total = puzzles.length;
  let [number, solved] = [0, 0];
  const back = linkButton(say("weak.title"), "#/weaknesses");
  return {
    async next() {
      fill(tally, number < total && say("puzzles.numberOf", { number: number + 1, total }));
      if (number < total) return puzzles[number++];
      if (!total) return ending(say("puzzles.noMoreToday"), back);
      const another = button(say("puzzles.anotherDrill"), showAgain, "primary");
      return ending(say("puzzles.drillDone", { solved, total }), another, back);
    },
    tried(right) {
      if (right) solved += 1;
    },
  };
}

/** @param {Puzzle} puzzle */
function aboutPuzzle({ own, missed, run, terms }) {
  const history = missed ? say("puzzles.missedBefore") : run > 0 && say("puzzles.solvedBefore", { count: run });
  return h("p", { class: "about" }, [own && say("puzzles.oneYourGames"), history, terms].filter(Boolean).join(" · "));
}

/** @param {number | null} days */
const comesBack = (days) =>
  days !== null &&
  h("p", { class: "about" }, days ? say("puzzles.backIn", { count: days }) : say("puzzles.oneWillComeBack"));

export async function screen() {
  const [, , theme = ""] = location.hash.split("/");
  const solving = new Solving();
  const tally = h("p", { class: "soft solved" });
  const title = isTheme(theme) ? THEMES[theme].title : say("common.puzzles");
  const page = studyPage(title, "puzzles", tally, solving.element);
  const series = isTheme(theme) ? await drill(tally, theme) : allPuzzles(tally);

  /** Only the first try at a showing counts. @param {Puzzle} puzzle @param {boolean} counts */
  function set(puzzle, counts) {
    const controls = solving.set(puzzle, async (play) => {
      const tried = { position: puzzle.text, play };
      const { verdict, back_in } = counts
        ? await server.ask({ type: "try-puzzle", ...tried, today: today() })
        : { verdict: await server.ask({ type: "verdict", ...tried }), back_in: 0 };
      const missed = Boolean(verdict.made.mark);
      const goOn = () => next().catch((error) => solving.panel.append(problem(error)));
      solving.tell(
        missed ? say("puzzles.notTheBest") : counts ? say("puzzles.solved") : say("puzzles.thatIsIt"),
        verdictBadge(verdict),
        solving.reveal(verdict),
        counts ? comesBack(back_in) : h("p", { class: "about" }, say("puzzles.firstTryCounts")),
        row(
          button(say("puzzles.nextPuzzle"), goOn, "primary"),
          missed && button(say("common.tryAgain"), () => set(puzzle, false)),
          linkButton(say("common.analyse"), `#/editor/${puzzle.text}/analyse`),
        ),
      );
      if (counts) await series.tried(!missed);
    });
    solving.tell(puzzle.task, false, aboutPuzzle(puzzle), controls);
  }

  async function next() {
    const due = await series.next();
    if (due instanceof HTMLElement) solving.element.replaceWith(due);
    else set(due, true);
  }

  await next();
  return page;
}
