/** The screens of someone who is not in yet: one card, in front of the board. */

import { Board } from "../board/board.js";
import { emblem } from "../board/die.js";
import { h } from "../dom.js";
import { say } from "../labels/say.js";
import { pasteForm } from "./paste.js";

/** @param {string} title @param {import("../dom.js").Child[]} children */
export function entryScreen(title, ...children) {
  const backdrop = h("div", { class: "backdrop", "aria-hidden": "true" }, new Board(say("common.theBoard")).element);
  const card = h("div", { class: "entry-card" }, emblem(), h("h1", { tabindex: -1 }, title), ...children);
  return h("main", { class: "entry" }, backdrop, card);
}

export const needsLink = () =>
  entryScreen(
    say("share.youNeedALink"),
    h("p", {}, say("share.thisBoardIsPrivate")),
    h(
      "dl",
      { class: "terms-of-play" },
      h("dt", {}, say("share.boardYours")),
      h("dd", {}, say("share.runAceydeuceyAgainOpens")),
      h("dt", {}, say("share.toPlayAFriend")),
      h("dd", {}, say("share.askThemInvitationYou")),
    ),
    pasteForm(),
    h("p", { class: "about" }, say("share.appIphoneHomeScreen")),
  );
