/**
 * The review of a saved table (`#/review/7`, or `#/review/7/2` for its second game and `#/review/7/last`), of a file
 * that is kept (`#/review/file/3`), or of one that has just been chosen (`#/review/file`).
 */

import { chosen } from "../coach/files.js";
import { panel, progress, studyPage } from "../coach/layout.js";
import { verdictPanel, worstPanel } from "../coach/overview.js";
import { keepPlace, placeIn } from "../coach/places.js";
import { Reviewer } from "../coach/reviewer.js";
import { button, fill, h, linkButton, problem, row } from "../dom.js";
import { segments } from "../fields.js";
import { say, sayWith } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").RecordReview} Review */
/** @typedef {Review["level"]} Level */
/** @typedef {{table: number} | {file: number} | {upload: File}} Source */

/** The number by which the verdict on all the games is chosen. */
const WHOLE = 0;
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

class ReviewScreen {
  #choices = h("div", { class: "choices" });
  #status = h("div");
  #body = h("div", { class: "stack" });
  element = studyPage(say("common.review"), "review", this.#choices, this.#status, this.#body);
  /** @type {Reviewer | undefined} */
  #reviewer;
  /** @type {Review | undefined} */
  #review;
  /** @type {{game: number, index?: number} | undefined} */
  #place;
  #work = new AbortController();
  #source;
  #wanted;

  /** @param {Source} source @param {string} [wanted] the game that the address names */
  constructor(source, wanted) {
    this.#source = source;
    this.#wanted = wanted;
    this.#start("expert");
  }

  /** The address, without its `#/review/`. */
  get #name() {
    const source = this.#source;
    return "table" in source ? String(source.table) : "file" in source ? `file/${source.file}` : "file";
  }

  /** @param {Level} level @param {AbortSignal} signal @param {(fraction: number) => void} onProgress */
  async #ask(level, signal, onProgress) {
    const source = this.#source;
    if ("table" in source) return server.ask({ type: "review", ...source, level }, signal, onProgress);
    if ("file" in source) return server.ask({ type: "review-import", ...source, level }, signal, onProgress);
    if (chosen.isFolder) throw new Error(say("review.folderChooseRecordMat"));
    const { upload } = source;
    const review = await server.ask(
      { type: "review-file", content: upload, name: upload.name, level },
      signal,
      onProgress,
    );
    if (review.file) this.#source = { file: review.file };
    return review;
  }

  /** @param {Level} level */
  async #start(level) {
    this.#work.abort();
    const work = whileHere();
    this.#work = work;
    const { bar, element } = progress(say("common.reviewing"), say("common.cancel"), () => work.abort());
    const about = level === "master" ? say("review.lookingDeeper") : say("review.goingThroughEveryMove");
    const running = panel(h("p", { role: "status" }, about), element);
    fill(this.#status, running).scrollIntoView({ block: "nearest" });
    try {
      const review = await this.#ask(level, work.signal, (fraction) => {
        if (fraction) bar.value = fraction;
      });
      running.remove();
      this.#review = review;
      const { game, index } = this.#place ?? this.#firstPlace(review);
      this.#show(review, game, index);
      // Coming back to this address is to find the place again.
      history.replaceState(history.state, "", `#/review/${this.#name}`);
    } catch (error) {
      if (work.signal.aborted && this.#review) return running.remove();
      const another =
        "upload" in this.#source && !this.#review && linkButton(say("review.chooseAnotherFile"), "#/study");
      const why = work.signal.aborted ? h("p", {}, say("review.theReviewWasCancelled")) : problem(error);
      fill(
        running,
        why,
        row(
          another,
          button(say("review.startAgain"), () => this.#start(level)),
        ),
      );
    }
  }

  /** Where the address says, or where it was left, or at the verdict on the whole. @param {Review} review */
  #firstPlace({ games, whole, in_match, decided }) {
    const left = "upload" in this.#source ? undefined : placeIn(this.#name);
    const last = games[games.length - 1].number;
    const wanted = this.#wanted === "last" ? (whole && in_match && decided ? WHOLE : last) : Number(this.#wanted);
    if (Number.isNaN(wanted)) return left ?? { game: whole ? WHOLE : last, index: undefined };
    return left?.game === wanted ? left : { game: wanted, index: undefined };
  }

  /** @param {Review} review @param {Level} level */
  #depth(review, level) {
    if (level === "master") return h("p", { class: "about" }, say("review.judgedDeep"));
    const deeper = button(say("review.deepReview"), () => this.#start("master"));
    return h(
      "div",
      { class: "depth" },
      h("p", { class: "about" }, say("review.judgedQuick", { count: review.games.length })),
      deeper,
    );
  }

  /** @param {Review} review @param {number} number @param {number} [index] */
  #show(review, number, index) {
    const { games, whole, in_match } = review;
    const title = in_match ? say("review.match") : say("review.allGames");
    const game = games.find((each) => each.number === number) ?? (whole ? undefined : games[0]);
    /** @param {number} [at] */
    const keep = (at) => {
      this.#place = { game: game?.number ?? WHOLE, index: at };
      keepPlace({ review: this.#name, game: this.#place.game, index: at ?? -1 });
    };
    this.#reviewer?.close();
    if (game) {
      this.#reviewer = new Reviewer(review, game, this.#depth(review, game.level), keep);
      fill(this.#body, aboutTheFile(review), this.#reviewer.element);
      this.#reviewer.open(index);
    } else if (whole) {
      /** @param {number} picked @param {number} moment */
      const pick = (picked, moment) => {
        this.#show(review, picked, moment);
        scrollTo(0, 0);
      };
      const verdict = verdictPanel(review, whole, title, this.#depth(review, review.level));
      fill(this.#body, aboutTheFile(review), h("div", { class: "columns" }, verdict, worstPanel(review, whole, pick)));
      keep();
    }
    /** @type {[number, string][]} */
    const choices = games.map((each) => [each.number, String(each.number)]);
    const focused = this.#choices.contains(document.activeElement);
    fill(
      this.#choices,
      whole &&
        segments(say("common.game"), [[WHOLE, title], ...choices], game?.number ?? WHOLE, (picked) =>
          this.#show(review, picked),
        ),
    );
    if (focused) /** @type {HTMLElement | null} */ (this.#choices.querySelector(":checked"))?.focus();
  }
}

export function screen() {
  const [, , first, second] = location.hash.split("/");
  if (Number(first)) return new ReviewScreen({ table: Number(first) }, second).element;
  if (first === "file" && Number(second)) return new ReviewScreen({ file: Number(second) }).element;
  if (chosen.file) return new ReviewScreen({ upload: chosen.file }).element;
  const choose = h("a", { href: "#/study" }, say("review.chooseOne"));
  return studyPage(
    say("common.review"),
    "review",
    h("p", { class: "lead" }, ...sayWith("review.dropRecordMatFile", { choose })),
  );
}
