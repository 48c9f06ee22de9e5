/** The ways into the sheets for sharing, which are loaded when first wanted. */
import { h } from "../dom.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").View} View */

export const isShared = () => server.me.reach !== "none";

/** @param {string} title @param {boolean} [forPhone] */
export const openUnshared = (title, forPhone) =>
  onSite
    ? openSheet(title, [h("p", {}, say("site.noFriends"))])
    : import("./unshared.js").then((it) => it.openUnshared(title, forPhone), tellError);

export const pairingTitle = () =>
  matchMedia("(pointer: coarse)").matches ? say("share.myDevices") : say("share.openOnMyPhone");

export const openDevices = () =>
  isShared()
    ? import("./devices.js").then((it) => it.openDevices(pairingTitle()), tellError)
    : openUnshared(pairingTitle(), true);

export const openPaste = () => import("./paste.js").then((it) => it.openPaste(), tellError);

/** @param {View} view */
export const openAgreement = (view) => import("./table.js").then((it) => it.openAgreement(view), tellError);

/** @param {View} view */
export const openSeatMove = (view) => import("./table.js").then((it) => it.openSeatMove(view), tellError);

/** @param {View} view */
export const openNewLink = (view) => import("./table.js").then((it) => it.openNewLink(view), tellError);
