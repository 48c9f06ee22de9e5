/** Pairing another device with this profile. */
import { button, fill, h, icon, problem } from "../dom.js";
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
    h("summary", {}, "Put it on the home screen"),
    h(
      "p",
      {},
      "On the phone, choose “Add to Home Screen” in the browser's menu, or under Share on an iPhone. If the app there asks for a link, make a new one here, copy it, and paste it into the app.",
    ),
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
    const how =
      "Scan this with your phone's camera. It gets your games and settings, so show it to nobody else. It works once, for ten minutes.";
    fill(code, h("div", { class: "scan" }, qrCode(link)), h("p", {}, how), whereItWorks(link), linkField(link));
    expiry = setTimeout(() => spent("games", "The code has expired.", "Show a new code"), 600_000);
  }

  const offerCode = () => showCode().catch((error) => fill(code, problem(error)));
  /** The server withdraws an unused code too. @param {string} name */
  const revoked = (name) => spent("phone", `${name} is no longer paired.`, "Show a new code");
  const refresh = () => listAccess(list, revoked);
  server.listen(({ type }) => {
    if (type === "paired") spent("checked", "Paired. Your games are on that device now.", "Pair another");
    if (type === "paired" || type === "welcome") refresh();
  }, signal);
  offerCode();
  refresh();
}
