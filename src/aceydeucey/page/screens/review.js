/** The review of a saved table (`#/review/7`, or `#/review/7/2` for its second game) or of a file. */

import { chosen } from "../coach/files.js";
import { panel, progress, studyPage } from "../coach/layout.js";
import { Reviewer } from "../coach/reviewer.js";
import { button, fill, h, linkButton, problem, row } from "../dom.js";
import { segments } from "../fields.js";
import { say, sayWith } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").RecordReview} Review */
/** @typedef {import("../protocol.js").RecordReview["level"]} Level */

/** @type {[Level, string][]} */
const LEVELS = [
  ["expert", say("review.quickExpert")],
  ["master", say("review.deepMaster")],
];

const MOST_PROBLEMS = 100;

/** @param {Review} review */
function aboutTheFile({ problems, notes }) {
  if (!problems.length && !notes.length) return undefined;
  const more = problems.length - MOST_PROBLEMS;
  return panel(
    ...notes.map((note) => h("p", {}, note)),
    problems.length > 0 &&
      h(
        "details",
        { class: "problems", open: problems.length <= 3 },
        h("summary", {}, say("review.problems", { count: problems.length })),
        h("ul", {}, ...problems.slice(0, MOST_PROBLEMS).map((text) => h("li", {}, text))),
        more > 0 && h("p", {}, say("review.andMore", { more })),
      ),
  );
}

export function screen() {
  const [, , table, wanted] = location.hash.split("/");
  const file = Number(table) ? undefined : chosen.file;
  const choices = h("div", { class: "choices" });
  const status = h("div");
  const body = h("div", { class: "stack" });
  const page = studyPage(say("common.review"), "review", choices, status, body);
  let number = Number(wanted);
  /** @type {Reviewer | undefined} */
  let reviewer;
  /** @type {Review | undefined} */
  let shown;
  let work = new AbortController();

  /** @param {Review} review */
  function showGame(review) {
    const game =
      review.games.find((each) => each.number === number) ?? review.games[file ? 0 : review.games.length - 1];
    number = game.number;
    reviewer?.close();
    reviewer = new Reviewer(review, game);
    fill(body, aboutTheFile(review), reviewer.element);
  }

  /** @param {Review} review */
  function offerChoices(review) {
    /** @type {[number, string][]} */
    const games = review.games.map((game) => [game.number, String(game.number)]);
    /** @param {number} picked */
    const pick = (picked) => {
      number = picked;
      showGame(review);
    };
    fill(
      choices,
      games.length > 1 && segments(say("common.game"), games, number, pick),
      segments(say("review.depth"), LEVELS, review.level, start),
    );
  }

  /** @param {Level} level */
  async function start(level) {
    work.abort();
    if (level === shown?.level) return;
    const mine = whileHere();
    work = mine;
    const { bar, element } = progress(say("common.reviewing"), say("common.cancel"), () => mine.abort());
    const running = panel(h("p", { role: "status" }, say("review.goingThroughEveryMove", { level })), element);
    fill(status, running);
    try {
      if (file && chosen.isFolder) throw new Error(say("review.folderChooseRecordMat"));
      /** @type {import("../protocol.js").ReviewFile | import("../protocol.js").ReviewTable} */
      const request = file
        ? { type: "review-file", content: file, level }
        : { type: "review", table: Number(table), level };
      shown = await server.ask(request, mine.signal, (fraction) => {
        if (fraction) bar.value = fraction;
      });
      showGame(shown);
      running.remove();
    } catch (error) {
      const why = mine.signal.aborted ? !shown && h("p", {}, say("review.theReviewWasCancelled")) : problem(error);
      if (why)
        fill(
          running,
          why,
          row(
            file && !shown && linkButton(say("review.chooseAnotherFile"), "#/study"),
            button(say("review.startAgain"), () => start(level)),
          ),
        );
      else running.remove();
    }
    if (shown && work === mine) offerChoices(shown);
  }

  if (file || Number(table)) start("expert");
  else
    fill(
      body,
      h(
        "p",
        { class: "lead" },
        ...sayWith("review.dropRecordMatFile", { choose: h("a", { href: "#/study" }, say("review.chooseOne")) }),
      ),
    );
  return page;
}
