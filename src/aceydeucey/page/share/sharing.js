/** Starting and stopping the sharing of a server that was started for this computer alone. */

import { button, fill, h, loadStyles, problem } from "../dom.js";
import { say } from "../labels/say.js";
import { tell } from "../notice.js";
import { server } from "../server.js";
import { closeSheet, openSheet } from "../sheet.js";
import { listAccess } from "./access.js";

await loadStyles("share");

/**
 * @param {string} title @param {import("../dom.js").Child[]} body @param {string} label
 * @param {boolean} on @param {() => unknown} then
 */
function ask(title, body, label, on, then) {
  const trouble = problem();
  const go = () => server.ask({ type: "share", on }).then(then, (error) => fill(trouble, error.message));
  openSheet(title, body, [trouble, button(label, go, "primary")]);
}

/**
 * Ask before sharing.
 * @param {string} title @param {() => unknown} then what was wanted @param {boolean} [withDevices]
 */
export function openSharing(title, then, withDevices) {
  const list = h("div");
  if (withDevices) listAccess(list);
  const body = [h("p", {}, say("share.notSharedYet")), h("p", {}, say("share.whatSharingDoes")), withDevices && list];
  ask(title, body, say("share.shareOnWifi"), true, then);
}

export const openStopSharing = () =>
  ask(say("share.stopSharing"), [h("p", {}, say("share.whatStoppingDoes"))], say("share.stopSharing"), false, () => {
    closeSheet();
    tell(say("share.stopped"));
  });
