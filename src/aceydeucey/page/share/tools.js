/** The menu entries of a shared board and of a table with a friend. */

import { h } from "../dom.js";
import { isInstalled } from "../host.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";
import { alertsSwitch, canAlert } from "./alerts.js";
import { openAgreement, openLeaving, openNewLink, openPaste, openSeatMove, openStopSharing } from "./openers.js";

/** @typedef {import("../protocol.js").View} View */
/** @typedef {Record<string, import("../play/tools.js").Tool>} Tools */

const openAlerts = () => openSheet(say("alerts.title"), [h("p", {}, say("alerts.always")), alertsSwitch()]);

/** @param {View} view @param {string} name the friend's @returns {Tools} */
const withFriend = (view, name) => ({
  agreement: { label: say("common.hintsAndTheTutor"), symbol: "hint", run: () => openAgreement(view) },
  seat: { label: say("common.moveMySeat"), symbol: "phone", run: () => openSeatMove(view) },
  ...(canAlert && { alerts: { label: say("alerts.title"), symbol: "bell", run: openAlerts } }),
  leave: {
    label: say("leaving.title"),
    symbol: "resign",
    run: !view.result?.final && (() => openLeaving(view.table, name)),
  },
  ...(server.me.role === "owner" && {
    relink: { label: say("tools.sendANewLink", { name }), symbol: "link", run: () => openNewLink(view) },
  }),
});

/** @param {View} [view] @returns {Tools} */
export const sharingTools = (view) => ({
  ...(view?.friend && withFriend(view, view.friend.name)),
  ...(server.me.role === "owner" &&
    server.me.shared_from_page && {
      unshare: { label: say("share.stopSharing"), symbol: "wifi", run: openStopSharing },
    }),
  // A home-screen app has no address bar.
  ...(server.isShared &&
    isInstalled() && {
      paste: { label: say("common.openALink"), symbol: "link", run: openPaste },
    }),
});
