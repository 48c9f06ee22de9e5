import { h, icon } from "./dom.js";
import { server } from "./server.js";

export const destinations = () => [
  { label: "Play", symbol: "play", href: "#/" },
  { label: "Learn", symbol: "learn", href: "#/learn/1" },
  { label: "Rules", symbol: "rules", href: "#/rules" },
  { label: "Games", symbol: "games", href: "#/games" },
  ...(server.isGuest ? [] : [{ label: "Study", symbol: "study", href: "#/study" }]),
];

/** @param {string} current the label of the screen that it stands on */
export const mastheadParts = (current) => [
  h(
    "a",
    { class: "brand", href: "#/", "aria-label": "Acey-Deucey" },
    h("img", { src: "/static/logo.svg", alt: "" }),
    h("span", {}, "Acey-Deucey"),
  ),
  h(
    "nav",
    { "aria-label": "Screens" },
    ...destinations().map(({ label, symbol, href }) =>
      h("a", { class: "tool", href, "aria-current": label === current && "page" }, icon(symbol), label),
    ),
  ),
];

/** @param {string} current */
export const masthead = (current) => h("header", { class: "masthead" }, ...mastheadParts(current));
