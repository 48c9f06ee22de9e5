/** The ways into the sheets for sharing, which are loaded when first wanted. */
import { tellError } from "../notice.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").View} View */

export const isShared = () => server.me.reach !== "none";

/** @param {string} title @param {string} who @param {boolean} [withDevices] */
export const openUnshared = (title, who, withDevices) =>
  import("./unshared.js").then((it) => it.openUnshared(title, who, withDevices), tellError);

export const pairingTitle = () => (matchMedia("(pointer: coarse)").matches ? "My devices" : "Open on my phone");

export const openDevices = () =>
  isShared()
    ? import("./devices.js").then((it) => it.openDevices(pairingTitle()), tellError)
    : openUnshared(pairingTitle(), "your phone", true);

export const openPaste = () => import("./paste.js").then((it) => it.openPaste(), tellError);

/** @param {View} view */
export const openAgreement = (view) => import("./table.js").then((it) => it.openAgreement(view), tellError);

/** @param {View} view */
export const openSeatMove = (view) => import("./table.js").then((it) => it.openSeatMove(view), tellError);

/** @param {View} view */
export const openNewLink = (view) => import("./table.js").then((it) => it.openNewLink(view), tellError);
