/** Pairing another device with this profile, and the devices that are paired. */
import { post, request } from "../api.js";
import { button, fill, h, icon, problem, when } from "../dom.js";
import { server } from "../server.js";
import { openSheet, whileOpen } from "../sheet.js";
import { linkField, qrCode, whereItWorks } from "./link.js";

/** @typedef {{id: number, name: string, created: string, seen: string, current: boolean}} Device */

/** @param {HTMLElement} place @returns {(error: Error) => void} */
const reportIn = (place) => (error) => fill(place, problem(error));

/** @param {HTMLElement} list @param {(name: string) => void} revoked */
async function listDevices(list, revoked) {
  /** @type {{devices: Device[]}} */
  const { devices } = await server.read("pairings");
  const rows = devices.map(({ id, name, created, seen, current }) => {
    const revoke = () =>
      request("DELETE", `pairings/${id}`)
        .then(() => revoked(name))
        .catch(reportIn(list));
    const about = h(
      "p",
      { class: "about" },
      `Paired ${when(created)}`,
      !current && h("br"),
      !current && `Last seen ${when(seen)}`,
    );
    return h(
      "li",
      {},
      h("div", { class: "what" }, h("b", {}, name), about),
      current
        ? h("span", { class: "soft" }, "This device")
        : button("Revoke", revoke, "", { "aria-label": `Revoke ${name}` }),
    );
  });
  fill(
    list,
    h("h3", {}, "Paired devices"),
    rows.length ? h("ul", { class: "games" }, ...rows) : h("p", { class: "soft" }, "None yet."),
  );
}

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
    /** @type {import("./link.js").Link} */
    const link = await post("pairings");
    const how =
      "Scan this with your phone's camera. It gets your games and settings, so show it to nobody else. It works once, for ten minutes.";
    fill(code, h("div", { class: "scan" }, qrCode(link)), h("p", {}, how), whereItWorks(link), linkField(link));
    expiry = setTimeout(() => spent("games", "The code has expired.", "Show a new code"), 600_000);
  }

  const offerCode = () => showCode().catch(reportIn(code));
  /** The server withdraws an unused code too. @param {string} name */
  function revoked(name) {
    spent("phone", `${name} is no longer paired.`, "Show a new code");
    refresh();
  }

  const refresh = () => listDevices(list, revoked).catch(reportIn(list));
  server.listen(({ type }) => {
    if (type === "paired") spent("checked", "Paired. Your games are on that device now.", "Pair another");
    if (type === "paired" || type === "welcome") refresh();
  }, signal);
  offerCode();
  refresh();
}
