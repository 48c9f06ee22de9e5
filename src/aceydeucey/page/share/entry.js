/** The screens of someone who is not in yet: one card, in front of the board. */
import { Board } from "../board/board.js";
import { emblem } from "../board/die.js";
import { h } from "../dom.js";
import { pasteForm } from "./paste.js";

/** @param {string} title @param {import("../dom.js").Child[]} children */
export function entryScreen(title, ...children) {
  const backdrop = h("div", { class: "backdrop", "aria-hidden": "true" }, new Board("The board").element);
  const card = h("div", { class: "entry-card" }, emblem(), h("h1", { tabindex: -1 }, title), ...children);
  return h("main", { class: "entry" }, backdrop, card);
}

export const needsLink = () =>
  entryScreen(
    "You need a link",
    h("p", {}, "This board is private."),
    h(
      "dl",
      { class: "terms-of-play" },
      h("dt", {}, "If this board is yours"),
      h(
        "dd",
        {},
        "Run aceydeucey again, and it opens the board. For another browser, paste the link that aceydeucey serve --no-browser prints. For a phone, choose “Open on my phone” on your computer.",
      ),
      h("dt", {}, "To play a friend"),
      h(
        "dd",
        {},
        "Ask them for an invitation. If you have a seat on another device, move it here from the menu there.",
      ),
    ),
    pasteForm(),
    h(
      "p",
      { class: "about" },
      "An app on an iPhone's home screen is kept apart from Safari, and may need a link of its own.",
    ),
  );
