/** What the opening book and the strategy guide share: chapters, and a diagram with buttons that change it. */

import { Board } from "../board/board.js";
import { showOn } from "../coach/position.js";
import { h } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./figures.js").Position} Position */

/** @param {string} title @param {Child[]} children */
export const chapter = (title, ...children) =>
  h("section", { class: "chapter" }, h("h2", { tabindex: -1 }, title), ...children);

/** @param {string} net @param {string[]} paragraphs */
export const method = (net, ...paragraphs) =>
  chapter(
    say("book.howItWasMeasured"),
    ...paragraphs.map((text) => h("p", { class: "soft" }, text)),
    h("p", { class: "soft" }, say("book.intervalAllowsDiceNot"), " ", say("book.source", { net: net.slice(0, 8) })),
  );

/** A guest has no editor. @param {string} position */
export const editorAddress = (position) => (server.isGuest ? null : `#/editor/${position}`);

export class Diagram {
  #board;
  #link = h("a", { class: "edit" }, say("common.openInTheEditor"));

  /** @param {string} label @param {Child[]} caption */
  constructor(label, ...caption) {
    this.#board = new Board(label);
    const under = h("figcaption", {}, h("span", {}, ...caption), !server.isGuest && this.#link);
    this.element = h("figure", {}, this.#board.element, under);
  }

  /** White is the reader in every diagram. @param {Position} position @param {Partial<Board["state"]>} [marks] */
  show(position, marks = {}) {
    showOn(this.#board, { ...position, turn: "w" });
    this.#board.set(marks);
    this.#link.href = editorAddress(position.text) ?? "";
    return this;
  }
}

/**
 * Buttons of which one is pressed, beginning with `first`.
 * @template T
 * @param {T[]} items @param {(item: T, index: number) => Child[]} label @param {(item: T) => void} onChoose
 */
export function oneOf(items, label, onChoose, first = 0) {
  /** @param {number} chosen */
  const choose = (chosen) => {
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(index === chosen);
    onChoose(items[chosen]);
  };
  const buttons = items.map((item, index) =>
    h("button", { class: "option", onclick: () => choose(index) }, ...label(item, index)),
  );
  choose(first);
  return buttons;
}
