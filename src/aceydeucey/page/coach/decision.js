/** One decision of a review: its verdict and candidate plays, a second try at it, and its rollout. */

import { button, fill, h, linkButton, row, withMinus } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";
import { Attempt } from "./attempt.js";
import { PlayTable, showsLoss, tableKey, verdictBadge, verdictRows } from "./plays.js";
import { showOn } from "./position.js";
import { reasonOf } from "./reason.js";
import { rollOut } from "./rollout.js";

/** @typedef {import("../protocol.js").VerdictView} Verdict */

/** Stepping through a game asks for no candidates on the way. */
const PAUSE_MS = 200;

export class Decision {
  #title = h("div", { class: "title", role: "status" });
  #stakes = h("p", { class: "stakes" });
  #body = h("div", { class: "stack" });
  element = h(
    "section",
    { class: "panel stack decision", "aria-label": say("review.thisDecision") },
    h("div", {}, this.#title, this.#stakes),
    this.#body,
  );
  /** @type {Attempt | undefined} */
  attempt;

  #index = 0;
  /** Ends with what is on show. */
  #showing = new AbortController();
  /** @type {Map<number, Promise<import("../protocol.js").Hint>>} */
  #candidates = new Map();
  #review;
  #game;
  #board;

  /**
   * @param {import("../protocol.js").RecordReview} review @param {import("../protocol.js").GameReview} game
   * @param {import("../board/board.js").Board} board
   */
  constructor(review, game, board) {
    this.#review = review;
    this.#game = game;
    this.#board = board;
  }

  /** End whatever was under way. */
  close() {
    this.#showing.abort();
    this.attempt?.stop();
    this.attempt = undefined;
  }

  /** @param {number} index */
  show(index) {
    const moment = this.#game.moments[index];
    const name = h("bdi", {}, this.#review.names[moment.side]);
    this.#index = index;
    fill(this.#stakes, moment.stakes);
    const luck = moment.luck && say("review.luckThrow", { luck: withMinus(moment.luck) });
    this.#tell(
      moment,
      h("h2", {}, ...sayWith("review.heading", { line: moment.line, name })),
      say("review.played"),
      luck,
    );
  }

  /** @param {Verdict} verdict @param {HTMLElement} heading @param {string} label @param {string} [note] */
  #tell(verdict, heading, label, note) {
    const { position, made, best, forced } = verdict;
    this.close();
    this.#showing = whileHere();
    const { signal } = this.#showing;
    const rows = verdictRows(verdict, label, false);
    const plays = new PlayTable(rows, (stage) => showOn(this.#board, position, stage));
    const lead = made.stages.length ? `${say("review.thereBetterPlay")} ` : "";
    const { names, jacoby, crawford } = this.#review;
    const rolled = h("div");
    const roll = () => {
      const compared = made.stages.length && made.loss ? [best.text, made.text] : [];
      const { element, stop, ended } = rollOut(position.text, names, { plays: compared, jacoby, crawford });
      signal.addEventListener("abort", stop);
      fill(rolled, element).scrollIntoView({ block: "nearest" });
      return ended;
    };
    const actions = forced
      ? []
      : [button(say("common.tryAgain"), () => this.#tryAgain(), "primary"), button(say("common.rollOut"), roll)];
    fill(this.#title, heading, verdictBadge(verdict));
    fill(
      this.#body,
      showsLoss(made) && reasonOf({ ...made, reason: lead + made.reason }, { jacoby, crawford }),
      plays.element,
      !server.isGuest && row(...actions, linkButton(say("review.edit"), `#/editor/${position.text}`)),
      rolled,
      note && h("p", { class: "about" }, note),
      tableKey(made),
    );
    showOn(this.#board, position, made.stages[0]);
    if (!forced) setTimeout(() => signal.aborted || this.#addCandidates(plays, rows, signal), PAUSE_MS);
  }

  /** The verdict is whole without them. @param {PlayTable} plays @param {import("./plays.js").Row[]} shown @param {AbortSignal} signal */
  async #addCandidates(plays, shown, signal) {
    const [review, decision] = [this.#game.stored, this.#index];
    if (!review) return;
    const asked = this.#candidates.get(decision) ?? server.ask({ type: "candidates", review, decision });
    this.#candidates.set(decision, asked);
    try {
      const others = (await asked).options.filter(({ end }) => !shown.some(({ option }) => option.end === end));
      if (!signal.aborted) plays.add(others.map((option) => ({ option })));
    } catch {
      this.#candidates.delete(decision);
    }
  }

  #tryAgain() {
    const { position } = this.#game.moments[this.#index];
    const { jacoby, crawford } = this.#review;
    this.close();
    const attempt = new Attempt(this.#board, position.text, async (play) => {
      const { level } = this.#game;
      const verdict = await server.ask({ type: "verdict", position: position.text, play, level, jacoby, crawford });
      if (this.attempt !== attempt) return;
      const heading = h("h2", { tabindex: -1 }, say("review.yourNewTry"));
      this.#tell(verdict, heading, say("common.yours"));
      this.#bringIntoView(heading);
    });
    this.attempt = attempt;
    const heading = h("h2", { tabindex: -1 }, say("review.findTheBestPlay"));
    const giveUp = () => {
      this.show(this.#index);
      this.reveal();
    };
    fill(this.#title, heading);
    fill(this.#body, attempt.element, row(button(say("review.giveUp"), giveUp)));
    this.#bringIntoView(heading);
  }

  /** Scroll to the board, with the heading under it. */
  reveal() {
    const top = this.element.closest(".board-and-panels");
    const hidden = this.#body.getBoundingClientRect().top > innerHeight || (top?.getBoundingClientRect().top ?? 0) < 0;
    if (hidden) top?.scrollIntoView();
  }

  /** A phone's board changes its size for a try, and so moves all that is under it. @param {HTMLElement} heading */
  #bringIntoView(heading) {
    heading.focus({ preventScroll: true });
    this.reveal();
  }
}
