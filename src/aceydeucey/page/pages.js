/** The screens as a whole: the links between them, their common frame, and leaving or rebuilding one. */

import { h, icon } from "./dom.js";
import { asset } from "./host.js";
import { say } from "./labels/say-first.js";
import { server } from "./server.js";

export const destinations = () => [
  { label: say("common.play"), symbol: "play", href: "#/" },
  { label: say("page.learn"), symbol: "learn", href: "#/learn/1" },
  { label: say("common.rules"), symbol: "rules", href: "#/rules" },
  { label: say("page.games"), symbol: "games", href: "#/games" },
  ...(server.isGuest ? [] : [{ label: say("common.study"), symbol: "study", href: "#/study" }]),
];

export const pairingTitle = () =>
  matchMedia("(pointer: coarse)").matches ? say("share.myDevices") : say("share.openOnMyPhone");

/** @param {string} current the symbol of the screen that it stands on */
export const mastheadParts = (current) => [
  h(
    "a",
    { class: "brand", href: "#/", "aria-label": say("common.aceyDeucey") },
    h("img", { src: asset("logo.svg"), alt: "" }),
    h("span", {}, say("common.aceyDeucey")),
  ),
  h(
    "nav",
    { "aria-label": say("common.screens") },
    ...destinations().map(({ label, symbol, href }) =>
      h("a", { class: "tool", href, "aria-current": symbol === current && "page" }, icon(symbol), label),
    ),
  ),
];

/** @param {string} current @param {string} kind @param {string} title @param {import("./dom.js").Child[]} children */
export const page = (current, kind, title, ...children) =>
  h(
    "div",
    { class: `page ${kind}` },
    h("header", { class: "masthead" }, ...mastheadParts(current)),
    h("main", {}, h("h1", { tabindex: -1 }, title), ...children),
  );

/** Build the screen that the address names afresh. */
export const showAgain = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** For work that belongs to the screen on show, and ends when the player leaves it. */
export function whileHere() {
  const controller = new AbortController();
  addEventListener("hashchange", () => controller.abort(), { signal: controller.signal });
  return controller;
}
