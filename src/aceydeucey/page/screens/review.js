/** The review of a saved table (`#/review/7`, or `#/review/7/2` for its second game) or of a file. */
import { chosen } from "../coach/files.js";
import { panel, progress, studyPage } from "../coach/layout.js";
import { Reviewer } from "../coach/reviewer.js";
import { button, fill, h, linkButton, plural, problem, row } from "../dom.js";
import { segments } from "../fields.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").RecordReview} Review */
/** @typedef {import("../protocol.js").RecordReview["level"]} Level */

/** @type {[Level, string][]} */
const LEVELS = [
  ["expert", "Quick (expert)"],
  ["master", "Deep (master)"],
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
        h("summary", {}, `${plural(problems.length, "problem")} in this file`),
        h("ul", {}, ...problems.slice(0, MOST_PROBLEMS).map((text) => h("li", {}, text))),
        more > 0 && h("p", {}, `And ${more} more, which aceydeucey replay --keep-going lists.`),
      ),
  );
}

export function screen() {
  const [, , table, wanted] = location.hash.split("/");
  const file = Number(table) ? undefined : chosen.file;
  const choices = h("div", { class: "choices" });
  const status = h("div");
  const body = h("div", { class: "stack" });
  const page = studyPage("Review", "review", choices, status, body);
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
      games.length > 1 && segments("Game", games, number, pick),
      segments("Depth", LEVELS, review.level, start),
    );
  }

  /** @param {Level} level */
  async function start(level) {
    work.abort();
    if (level === shown?.level) return;
    const mine = whileHere();
    work = mine;
    const { bar, element } = progress("Reviewing", "Cancel", () => mine.abort());
    const running = panel(h("p", { role: "status" }, `Going through every move at ${level}…`), element);
    fill(status, running);
    try {
      if (file && chosen.isFolder) throw new Error("This is a folder: choose a record or a .mat file in it.");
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
      const why = mine.signal.aborted ? !shown && h("p", {}, "The review was cancelled.") : problem(error);
      if (why)
        fill(
          running,
          why,
          row(
            file && !shown && linkButton("Choose another file", "#/study"),
            button("Start again", () => start(level)),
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
        "Drop a record or a .mat file on this page, or ",
        h("a", { href: "#/study" }, "choose one"),
        ".",
      ),
    );
  return page;
}
