/** One game's review: the graph, the mistakes, the decision that is on the board, the figures and the moves. */

import { Board } from "../board/board.js";
import { fill, h, percent, squareButton, unseen } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { Decision } from "./decision.js";
import { graph } from "./graph.js";
import { boardAndPanels } from "./layout.js";
import { verdictPanel, worstPanel } from "./overview.js";
import { SIGNS } from "./plays.js";

/** @param {keyof typeof SIGNS} mark */
const sign = (mark) => h("b", { class: mark }, h("span", { "aria-hidden": "true" }, SIGNS[mark]), unseen(mark));

export class Reviewer {
  #board = new Board(say("common.thePosition"), (gesture) => this.#decision.attempt?.gesture(gesture));
  #chance = h("p", { class: "about" });
  #sheet = h("div", { class: "lines" });
  #strip = h("div", { class: "mistakes", role: "group", "aria-label": say("review.mistakes") });
  #index = 0;
  /** @type {Decision} */
  #decision;
  #review;
  #game;
  #near;
  #graph;
  #lines;
  /** The marked decisions of the player, or of both sides, the worst first. */
  #mistakes;
  #onShow;

  /**
   * @param {import("../protocol.js").RecordReview} review @param {import("../protocol.js").GameReview} game
   * @param {HTMLElement} depth says how deep the review is @param {(index: number) => void} onShow
   */
  constructor(review, game, depth, onShow) {
    const { moments } = game;
    this.#review = review;
    this.#game = game;
    this.#onShow = onShow;
    this.#near = review.sides[0] ?? "w";
    this.#decision = new Decision(review, game, this.#board);
    this.#graph = graph(game, this.#near, (index) => this.show(index));
    const own = [...moments.keys()].filter(
      (index) => !review.sides.length || review.sides.includes(moments[index].side),
    );
    const worstFirst = own
      .filter((index) => moments[index].made.mark)
      .sort((a, b) => moments[b].made.loss - moments[a].made.loss);
    this.#mistakes = new Map(worstFirst.map((index) => [index, this.#mistake(index)]));
    this.#lines = moments.map(({ side, position, made }, index) =>
      h(
        "button",
        { class: "line", onclick: () => this.#goTo(index) },
        h("span", { class: `thrown ${side}` }, unseen(`${review.names[side]} `), position.dice.join("") || "×2"),
        h("span", { class: "text" }, made.text),
        made.mark && sign(made.mark),
      ),
    );
    const list = h("ol", {}, ...this.#lines.map((line) => h("li", {}, line)));
    const course = h("div", { class: "curve" }, this.#graph.element, this.#chance);
    this.element = h(
      "div",
      { class: "stack", onkeydown: (event) => this.#press(event) },
      boardAndPanels(
        this.#board.element,
        h("div", { class: "panel stack course" }, course, this.#stepper()),
        this.#decision.element,
      ),
      h(
        "div",
        { class: "columns" },
        verdictPanel(review, game, say("review.luckAndSkill"), depth),
        worstPanel(review, game, (_, index) => this.#goTo(index)),
        h("div", { class: "panel stack sheet" }, h("h2", {}, say("common.moves")), fill(this.#sheet, list)),
      ),
    );
  }

  /** @param {number} index */
  #mistake(index) {
    const { line, made } = this.#game.moments[index];
    return h(
      "button",
      { onclick: () => this.show(index) },
      h("span", {}, say("review.moveNumber", { line })),
      h("span", { class: made.mark }, made.mark && sign(made.mark), ` ${made.loss.toFixed(3)}`),
    );
  }

  #stepper() {
    /** @param {string} label @param {string} symbol @param {number} by */
    const step = (label, symbol, by) => squareButton(label, symbol, () => this.show(this.#index + by), "");
    fill(
      this.#strip,
      ...this.#mistakes.values(),
      !this.#mistakes.size && h("p", { class: "soft" }, say("review.noMistakes")),
    );
    return h(
      "div",
      { class: "under" },
      step(say("common.previousMove"), "previous", -1),
      step(say("common.nextMove"), "next", 1),
      this.#strip,
    );
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !this.#decision.attempt && !(target instanceof HTMLInputElement)) this.show(this.#index + by);
  }

  close() {
    this.#decision.close();
  }

  /** Begin at a decision, or if there is no such one, at the player's worst. @param {number} [index] */
  open(index = -1) {
    this.show(index in this.#game.moments ? index : ([...this.#mistakes.keys()][0] ?? 0));
  }

  /** From a list that lies under the board. @param {number} index */
  #goTo(index) {
    this.show(index);
    this.#decision.reveal();
  }

  /** @param {number} index */
  show(index) {
    if (!this.#game.moments[index]) return;
    this.#index = index;
    const name = h("bdi", {}, this.#review.names[this.#near]);
    fill(this.#chance, ...sayWith("review.chance", { name, chance: percent(this.#graph.point(index)) }));
    for (const [each, control] of [...this.#lines.entries(), ...this.#mistakes])
      control.ariaCurrent = each === index ? "true" : null;
    requestAnimationFrame(() => this.#reveal(index));
    this.#board.set({ near: this.#near });
    this.#decision.show(index);
    this.#onShow(index);
  }

  /** Scroll the lists to a decision, and leave the page where it is. @param {number} index */
  #reveal(index) {
    const { offsetTop, offsetHeight } = this.#lines[index];
    const { scrollTop, clientHeight } = this.#sheet;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
      this.#sheet.scrollTop = offsetTop - clientHeight / 2;
    const mistake = this.#mistakes.get(index);
    // The next one comes into sight.
    if (mistake) this.#strip.scrollLeft = mistake.offsetLeft - mistake.offsetWidth;
  }
}
