/** The moves so far in the notation. Choosing one shows the position after it. */

import { SIDE_NAMES } from "../board/places.js";
import { h, unseen } from "../dom.js";
import { say } from "../labels/say-first.js";

/** @typedef {import("../protocol.js").ListedLine} Line */

export class MoveList {
  #list = h("ol", { "data-empty": say("play.movesWillListedHere") });
  element = h("div", { class: "lines" }, this.#list);
  /** @type {string[]} */
  #keys = [];
  #onLook;

  /** @param {(line: number) => void} onLook */
  constructor(onLook) {
    this.#onLook = onLook;
    new ResizeObserver(() => this.reveal()).observe(this.element);
  }

  /** @param {Line[]} lines @param {number | undefined} looking */
  update(lines, looking) {
    const keys = lines.map((line) => JSON.stringify(line));
    const changed = keys.findIndex((key, index) => key !== this.#keys[index]);
    const kept = changed < 0 ? keys.length : changed;
    const grew = kept < keys.length;
    const rows = this.#list.children;
    while (rows.length > kept) rows[kept].remove();
    this.#list.append(...lines.slice(kept).map((line, offset) => this.#row(line, kept + offset)));
    this.#keys = keys;

    const current = rows[looking ?? rows.length - 1]?.querySelector("button");
    const marked = this.#list.querySelector("[aria-current]");
    if (current === marked && !grew) return;
    // One row is a tab stop, and the arrow keys go through the rest.
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    current?.setAttribute("aria-current", "true");
    current?.setAttribute("tabindex", "0");
    if (marked && marked === document.activeElement) current?.focus();
    requestAnimationFrame(() => this.reveal());
  }

  reveal() {
    this.#list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Line} line @param {number} index */
  #row({ kind, side, dice, text, heading }, index) {
    const row = h(
      "button",
      { class: kind === "play" ? "line" : `remark ${kind}`, tabindex: -1, onclick: () => this.#onLook(index) },
      kind === "play" && h("span", { class: `thrown ${side}` }, unseen(`${SIDE_NAMES[side]} `), dice),
      h("span", { class: "stages" }, text.replaceAll("; ", ";\n")),
    );
    return h("li", {}, heading && h("p", { class: "heading" }, heading), row);
  }
}
