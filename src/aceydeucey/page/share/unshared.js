import { h, loadStyles } from "../dom.js";
import { say } from "../labels/say.js";
import { openSheet } from "../sheet.js";
import { listAccess } from "./access.js";
import { copyField } from "./copy.js";

await loadStyles("share");

/**
 * Say how to share a server that is not shared.
 * @param {string} title @param {boolean} [forPhone] and not for a friend
 */
export function openUnshared(title, forPhone) {
  const list = h("div");
  if (forPhone) listAccess(list);
  openSheet(title, [
    h("p", {}, say("share.boardNotSharedOnly")),
    copyField(say("common.theCommand"), "aceydeucey serve --share"),
    h("p", {}, say(forPhone ? "share.thenPhone" : "share.thenFriend")),
    forPhone && list,
  ]);
}
