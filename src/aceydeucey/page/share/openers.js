/** The ways into the sheets for sharing, which are loaded when first wanted. */
import { h } from "../dom.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { pairingTitle } from "../pages.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").View} View */

/** @param {string} title */
export const openNeedsServer = (title) => openSheet(title, [h("p", {}, say("site.noFriends"))]);

/** Do what needs another device to reach the board. @param {string} title @param {() => unknown} act @param {boolean} [withDevices] */
function onceShared(title, act, withDevices) {
  if (onSite) return openNeedsServer(title);
  return server.isShared
    ? act()
    : import("./sharing.js").then((it) => it.openSharing(title, act, withDevices), tellError);
}

export const openStopSharing = () => import("./sharing.js").then((it) => it.openStopSharing(), tellError);

export const openDevices = () =>
  onceShared(
    pairingTitle(),
    () => import("./devices.js").then((it) => it.openDevices(pairingTitle()), tellError),
    true,
  );

export const openPaste = () => import("./paste.js").then((it) => it.openPaste(), tellError);

/** @param {View} view */
export const openAgreement = (view) => import("./table.js").then((it) => it.openAgreement(view), tellError);

/** @param {View} view */
export const openSeatMove = (view) =>
  onceShared(say("common.moveMySeat"), () => import("./table.js").then((it) => it.openSeatMove(view), tellError));

/** @param {View} view */
export const openNewLink = (view) =>
  onceShared(say("share.aNewLinkFor", { name: view.friend?.name }), () =>
    import("./table.js").then((it) => it.openNewLink(view), tellError),
  );

/** @param {View} view */
export const openChat = (view) => import("./chat.js").then((it) => it.openChat(view), tellError);

/** @param {number} table @param {string} name the friend's */
export const openLeaving = (table, name) =>
  import("./leaving.js").then((it) => it.openLeaving(table, name)).catch(tellError);
