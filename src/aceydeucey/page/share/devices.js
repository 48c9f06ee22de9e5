/** Pairing another device with this profile. */

import { button, fill, h, icon, problem } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSheet, whileOpen } from "../sheet.js";
import { listAccess } from "./access.js";
import { linkFor } from "./kept-links.js";
import { linkField, qrCode, whereItWorks } from "./link.js";

/** A code that is shown again has at least this long left. */
const LEAST_LIFE_MS = 300_000;

/** @param {string} title */
export function openDevices(title) {
  const code = h("div", { class: "fields" });
  const list = h("div");
  const home = h(
    "details",
    {},
    h("summary", {}, say("share.putHomeScreen")),
    h("p", {}, say("share.phoneChooseAddHome")),
  );
  const signal = whileOpen(openSheet(title, [code, list, home]));
  let expiry = 0;

  /** @param {string} symbol @param {string} text @param {string} label */
  function spent(symbol, text, label) {
    clearTimeout(expiry);
    fill(
      code,
      h("div", { class: "callout", role: "status" }, icon(symbol), h("p", {}, text)),
      button(label, offerCode),
    );
  }

  async function showCode() {
    const link = await linkFor({ type: "pair" });
    const how = say("share.scanYourPhoneCamera");
    fill(code, h("div", { class: "scan" }, qrCode(link)), h("p", {}, how), whereItWorks(link), linkField(link));
    expiry = setTimeout(() => spent("games", say("share.codePutAway"), say("share.showANewCode")), LEAST_LIFE_MS);
    await refresh(link.id);
  }

  const offerCode = () => showCode().catch((error) => fill(code, problem(error)) && refresh());
  /** The server withdraws an unused code too. @param {string} name */
  const revoked = (name) => spent("phone", say("share.isNoLongerPaired", { name }), say("share.showANewCode"));
  /** @param {number} [onShow] the link that needs no row */
  const refresh = (onShow) => listAccess(list, revoked, onShow);
  server.listen(({ type }) => {
    if (type === "paired") spent("checked", say("share.pairedYourGamesDevice"), say("share.pairAnother"));
    if (type === "paired" || type === "welcome") refresh();
  }, signal);
  offerCode();
}
