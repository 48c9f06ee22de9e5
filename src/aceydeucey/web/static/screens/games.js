/** Past games, with the results against each level. */
import { h, icon } from "../dom.js";
import { masthead } from "../masthead.js";
import { server } from "../server.js";
import { titled } from "../sheets/setup.js";

/** @typedef {{level: string, won: number, lost: number, helped: number}} Tally */
/** @typedef {{id: number, players: string, terms: string, updated: string, outcome: string, finished: boolean}} Saved */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Tally[]} levels */
function results(levels) {
  const titles = ["Level", "Won", "Lost", "Helped"].map((title) => h("th", { scope: "col" }, title));
  const rows = levels.map(({ level, won, lost, helped }) =>
    h("tr", {}, h("th", { scope: "row" }, titled(level)), ...[won, lost, helped].map((n) => h("td", {}, String(n)))),
  );
  return h("div", { class: "panel" }, h("table", {}, h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...rows)));
}

/** @param {Saved} saved */
function row({ id, players, terms, updated, outcome, finished }) {
  const download = { href: `/api/games/${id}/record`, download: true, "aria-label": `Download game ${id}` };
  return h(
    "li",
    {},
    h(
      "div",
      { class: "what" },
      h("b", {}, players),
      h("p", { class: "about" }, `${WHEN.format(new Date(updated))} · ${terms}`),
    ),
    h("span", { class: "outcome" }, outcome || "Unfinished"),
    h(
      "a",
      { class: finished ? "button" : "button primary", href: `#/game/${id}${finished ? "/moves" : ""}` },
      finished ? "Look back" : "Resume",
    ),
    outcome && h("a", { class: "button", href: `#/review/${id}`, "aria-label": `Review game ${id}` }, "Review"),
    h("a", { class: "button square", title: "Download", ...download }, icon("download")),
  );
}

export async function screen() {
  /** @type {{levels: Tally[], tables: Saved[]}} */
  const { levels, tables } = await server.read("games");
  const none = h(
    "p",
    { class: "lead" },
    "Every game is saved here as you play. ",
    h("a", { href: "#/new" }, "Play one"),
    ".",
  );
  const main = h(
    "main",
    {},
    h("h1", { tabindex: -1 }, "Your games"),
    levels.length > 0 && results(levels),
    tables.length ? h("ul", { class: "panel games" }, ...tables.map(row)) : none,
  );
  return h("div", { class: "page" }, masthead("Games"), main);
}
