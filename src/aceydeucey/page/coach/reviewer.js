/** One game's review: the graph, the decision that is on the board, the figures and the moves. */

import { Board } from "../board/board.js";
import { SIDES } from "../board/places.js";
import { button, fill, h, linkButton, percent, row, squareButton, table, unseen } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { server } from "../server.js";
import { Attempt } from "./attempt.js";
import { graph } from "./graph.js";
import { boardAndPanels, panel } from "./layout.js";
import { lossKey, playList, showsLoss, verdictBadge, verdictRows } from "./plays.js";
import { showOn } from "./position.js";
import { rollOut } from "./rollout.js";

/** @typedef {import("../protocol.js").VerdictView} Verdict */

const SIGNS = { doubtful: "?!", mistake: "?", blunder: "??" };

export class Reviewer {
  #board = new Board(say("common.thePosition"), (gesture) => this.#attempt?.gesture(gesture));
  #title = h("div", { class: "title", role: "status" });
  #decision = h("div", { class: "stack" });
  #chance = h("p", { class: "about" });
  #sheet = h("div", { class: "lines" });
  #index = 0;
  /** @type {Attempt | undefined} */
  #attempt;
  /** @type {ReturnType<typeof rollOut> | undefined} */
  #rollout;
  #review;
  #game;
  #near;
  #graph;
  #lines;
  /** The marked decisions of the player, or of both sides, the worst first. */
  #worst;

  /** @param {import("../protocol.js").RecordReview} review @param {import("../protocol.js").GameReview} game */
  constructor(review, game) {
    const { moments } = game;
    this.#review = review;
    this.#game = game;
    this.#near = review.sides[0] ?? "w";
    this.#graph = graph(game, this.#near, (index) => this.show(index));
    this.#worst = [...moments.keys()]
      .filter(
        (index) => moments[index].made.mark && (!review.sides.length || review.sides.includes(moments[index].side)),
      )
      .sort((a, b) => moments[b].made.loss - moments[a].made.loss);
    this.#lines = moments.map(({ side, position, made }, index) =>
      h(
        "button",
        { class: "line", onclick: () => this.show(index) },
        h("span", { class: `thrown ${side}` }, unseen(`${review.names[side]} `), position.dice.join("") || "×2"),
        h("span", { class: "text" }, made.text),
        made.mark &&
          h("b", { class: made.mark }, h("span", { "aria-hidden": "true" }, SIGNS[made.mark]), unseen(made.mark)),
      ),
    );
    const list = h("ol", {}, ...this.#lines.map((line) => h("li", {}, line)));
    this.element = h(
      "div",
      { class: "stack", onkeydown: (event) => this.#press(event) },
      boardAndPanels(
        this.#board.element,
        h(
          "div",
          { class: "panel stack course" },
          this.#graph.element,
          h("div", { class: "under" }, this.#chance, this.#stepper()),
        ),
        h(
          "section",
          { class: "panel stack decision", "aria-label": say("review.thisDecision") },
          this.#title,
          this.#decision,
        ),
      ),
      h(
        "div",
        { class: "columns" },
        panel(
          h("h2", {}, say("review.luckAndSkill")),
          h("p", {}, `${game.result} ${game.summary}`),
          this.#figures(),
          lossKey(),
        ),
        h("div", { class: "panel stack sheet" }, h("h2", {}, say("common.moves")), fill(this.#sheet, list)),
      ),
    );
    this.show(this.#worst[0] ?? 0);
  }

  #stepper() {
    /** @param {string} label @param {string} symbol @param {number} by */
    const step = (label, symbol, by) => squareButton(label, symbol, () => this.show(this.#index + by), "");
    const nextWorst = () => this.show(this.#worst[(this.#worst.indexOf(this.#index) + 1) % this.#worst.length]);
    const worst = button(say("review.nextWorst"), nextWorst, "", { disabled: !this.#worst.length });
    return row(step(say("common.previousMove"), "previous", -1), step(say("common.nextMove"), "next", 1), worst);
  }

  #figures() {
    const names = SIDES.map((side) => h("bdi", {}, this.#review.names[side]));
    const rows = Object.entries(this.#game.figures).map((entry) => entry.flat());
    return table(["", ...names], rows);
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !this.#attempt && !(target instanceof HTMLInputElement)) this.show(this.#index + by);
  }

  /** End whatever was under way at the decision on show. */
  close() {
    this.#attempt?.stop();
    this.#rollout?.stop();
    this.#attempt = this.#rollout = undefined;
    this.element.classList.remove("trying");
  }

  /** @param {number} index */
  show(index) {
    const moment = this.#game.moments[index];
    if (!moment) return;
    this.#index = index;
    const chance = this.#graph.point(index);
    fill(
      this.#chance,
      ...sayWith("review.chance", { name: h("bdi", {}, this.#review.names[this.#near]), chance: percent(chance) }),
    );
    for (const [each, line] of this.#lines.entries()) line.ariaCurrent = each === index ? "true" : null;
    requestAnimationFrame(() => this.#reveal(this.#lines[index]));
    const heading = h(
      "h2",
      {},
      ...sayWith("review.heading", { line: moment.line, name: h("bdi", {}, this.#review.names[moment.side]) }),
    );
    this.#tell(moment, heading, say("review.played"), moment.luck && say("review.luckThrow", { luck: moment.luck }));
    this.#board.set({ near: this.#near });
    showOn(this.#board, moment.position, moment.made.stages[0]);
  }

  /** Scroll the list of moves to a line, and leave the page where it is. @param {HTMLElement} line */
  #reveal({ offsetTop, offsetHeight }) {
    const { scrollTop, clientHeight } = this.#sheet;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
      this.#sheet.scrollTop = offsetTop - clientHeight / 2;
  }

  /** @param {Verdict} verdict @param {HTMLElement} heading @param {string} label @param {string} [note] */
  #tell(verdict, heading, label, note) {
    const { position, made, best, forced } = verdict;
    this.close();
    const roll = button(say("common.rollOut"), () => {
      roll.disabled = true;
      this.#rollout = rollOut(position.text, made.stages.length && made.loss ? [best.text, made.text] : []);
      this.#decision.append(this.#rollout.element);
    });
    const edit = linkButton(say("review.edit"), `#/editor/${position.text}`);
    fill(this.#title, heading, verdictBadge(verdict));
    fill(
      this.#decision,
      showsLoss(made) &&
        h("p", { class: "reason" }, made.stages.length > 0 && `${say("review.thereBetterPlay")} `, made.reason),
      playList(verdictRows(verdict, label, false), (stage) => showOn(this.#board, position, stage)),
      note && h("p", { class: "about" }, note),
      !server.isGuest &&
        row(!forced && button(say("common.tryAgain"), () => this.#tryAgain(), "primary"), !forced && roll, edit),
    );
  }

  #tryAgain() {
    const { position } = this.#game.moments[this.#index];
    this.close();
    const attempt = new Attempt(this.#board, position.text, async (play) => {
      /** @type {Verdict} */
      const verdict = await server.ask({ type: "verdict", position: position.text, play, level: this.#review.level });
      if (this.#attempt !== attempt) return;
      this.#tell(verdict, h("h2", { tabindex: -1 }, say("review.yourNewTry")), say("common.yours"));
      showOn(this.#board, position, verdict.made.stages[0]);
      this.#title.querySelector("h2")?.focus();
    });
    this.#attempt = attempt;
    this.element.classList.add("trying");
    const heading = h("h2", { tabindex: -1 }, say("review.findTheBestPlay"));
    fill(this.#title, heading);
    fill(this.#decision, attempt.element, row(button(say("review.giveUp"), () => this.show(this.#index))));
    heading.focus({ preventScroll: true });
    this.#board.element.scrollIntoView({ block: "nearest" });
  }
}
