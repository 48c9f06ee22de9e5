/** Past games, with the results against each level. */

import { button, h, icon, when } from "../dom.js";
import { masthead } from "../masthead.js";
import { complain } from "../notice.js";
import { server } from "../server.js";
import { invitations, withdraw } from "../share/invitations.js";
import { titled } from "../sheets/setup.js";

/** @typedef {{level: string, won: number, lost: number, helped: number}} Tally */
/** @typedef {{id: number, players: string, terms: string, updated: string, outcome: string, finished: boolean}} Saved */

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
    h("div", { class: "what" }, h("b", {}, players), h("p", { class: "about" }, `${when(updated)} · ${terms}`)),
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

/** @param {import("../share/invitations.js").Invitation} invitation */
function invitationRow({ id, terms, expires }) {
  const about = h("p", { class: "about" }, `${terms} · until ${when(expires)}`);
  return h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, "Invitation to a friend"), about),
    h("span", { class: "outcome" }, "Waiting"),
    h("a", { class: "button", href: `#/invite/${id}` }, "Show"),
    button("Withdraw", () => withdraw(id).then(() => dispatchEvent(new HashChangeEvent("hashchange")), complain)),
  );
}

export async function screen() {
  const unused =
    server.isGuest || server.me.reach === "none" ? [] : (await invitations()).filter(({ table }) => !table);
  /** @type {{levels: Tally[], tables: Saved[]}} */
  const { levels, tables } = await server.read("games");
  const none = h(
    "p",
    { class: "lead" },
    "Every game is saved here as you play. ",
    !server.isGuest && h("a", { href: "#/new" }, "Play one."),
  );
  const main = h(
    "main",
    {},
    h("h1", { tabindex: -1 }, "Your games"),
    levels.length > 0 && results(levels),
    unused.length > 0 && h("ul", { class: "panel games" }, ...unused.map(invitationRow)),
    tables.length ? h("ul", { class: "panel games" }, ...tables.map(row)) : none,
  );
  return h("div", { class: "page" }, masthead("Games"), main);
}
