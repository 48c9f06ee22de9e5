/** A small board with one throw drawn on it. */
import { Board } from "../board/board.js";
import { fill, h } from "../dom.js";
import { drawStrip } from "../play/strip.js";

export class ExampleFigure {
  #board = new Board("");
  #caption = h("figcaption");
  element = h("figure", { class: "example" }, this.#board.element, this.#caption);

  /** @param {import("../protocol.js").Example} example */
  show({ checkers, arrows, chain, caption }) {
    this.#board.set({ checkers, arrows });
    this.#board.element.querySelector(".surface")?.setAttribute("aria-label", caption);
    // A played die is hollow in a game, where it no longer matters. Here it is the point.
    const stages = chain.map((stage) => ({
      ...stage,
      dice: stage.dice.map((die) => (die.state === "used" ? { ...die, state: /** @type {const} */ ("ready") } : die)),
    }));
    fill(this.#caption, chain.length > 0 && drawStrip(stages, "w"), h("p", {}, caption));
    return this.element;
  }
}
