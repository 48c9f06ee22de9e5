/** The menu: its tools in groups, and the way to the other screens. */

import { h, icon } from "../dom.js";
import { asset, onSite } from "../host.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { destinations } from "../pages.js";
import { server } from "../server.js";
import { closeSheet, openSheet } from "../sheet.js";

/** @type {[title: string, tools: string[]][]} */
const GROUPS = [
  [say("menu.thisGame"), ["review", "fair", "statistics", "position", "editor", "resign"]],
  [say("menu.withYourFriend"), ["agreement", "seat", "alerts", "leave", "relink"]],
  [
    say("common.theBoard"),
    ["setup", "invite", "devices", "unshare", "paste", "settings", "backup", "install", "help", "report"],
  ],
];

/** @param {File} [dropped] */
export const openBackup = (dropped) => import("./backup.js").then((it) => it.openRestore(dropped), tellError);

/** @param {import("../protocol.js").View} [view] */
export const openReport = (view) => import("./report.js").then((it) => it.openReport(view), tellError);

/** @param {string} title @param {HTMLElement[]} entries */
const group = (title, entries) => (entries.length ? [h("h3", {}, title), ...entries] : []);

/** @param {Record<string, import("../play/tools.js").Tool>} tools @param {HTMLElement} screen */
export function openMenu(tools, screen) {
  /** @param {string} name */
  const entry = (name) => {
    const { label, symbol, run } = tools[name];
    return h("button", { class: "button", "data-tool": name, disabled: !run, onclick: run }, icon(symbol), label);
  };
  const groups = GROUPS.flatMap(([title, names]) => group(title, names.filter((name) => name in tools).map(entry)));
  const links = (screen.querySelector(".masthead")?.checkVisibility() ? [] : destinations()).map(
    ({ label, symbol, href }) => h("a", { class: "tool", href, onclick: closeSheet }, icon(symbol), label),
  );
  const screens = links.length > 0 && h("nav", { "aria-label": say("common.screens") }, ...links);
  const licences = onSite
    ? [" · ", h("a", { href: asset("licences.txt"), target: "_blank" }, say("menu.licences"))]
    : [];
  const version = h("p", { class: "about version" }, say("report.version", { version: server.version }), ...licences);
  openSheet(say("common.menu"), [h("div", { class: "menu" }, ...groups, screens, version)]);
}
