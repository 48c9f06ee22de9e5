/** Pairing another device with this profile. */

import { button, fill, h, icon, problem } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSheet, whileOpen } from "../sheet.js";
import { listAccess } from "./access.js";
import { linkField, qrCode, whereItWorks } from "./link.js";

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
    const link = await server.ask({ type: "pair" });
    const how = say("share.scanYourPhoneCamera");
    fill(code, h("div", { class: "scan" }, qrCode(link)), h("p", {}, how), whereItWorks(link), linkField(link));
    expiry = setTimeout(() => spent("games", say("share.theCodeHasExpired"), say("share.showANewCode")), 600_000);
  }

  const offerCode = () => showCode().catch((error) => fill(code, problem(error)));
  /** The server withdraws an unused code too. @param {string} name */
  const revoked = (name) => spent("phone", say("share.isNoLongerPaired", { name }), say("share.showANewCode"));
  const refresh = () => listAccess(list, revoked);
  server.listen(({ type }) => {
    if (type === "paired") spent("checked", say("share.pairedYourGamesDevice"), say("share.pairAnother"));
    if (type === "paired" || type === "welcome") refresh();
  }, signal);
  offerCode();
  refresh();
}
