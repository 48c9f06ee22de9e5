/** Past games, with the results against each level. */

import { button, h, icon, linkButton, row, table, titled, when } from "../dom.js";
import { tellError } from "../notice.js";
import { page, showAgain } from "../pages.js";
import { server } from "../server.js";
import { invitations, withdraw } from "../share/invitations.js";
import { isShared } from "../share/openers.js";
import { withKey } from "../transport/http.js";

/** @typedef {import("../protocol.js").LevelTally} Tally */
/** @typedef {import("../protocol.js").ListedTable} Saved */

/** @param {Tally[]} levels */
function results(levels) {
  const rows = levels.map(({ level, won, lost, helped }) => [titled(level), ...[won, lost, helped].map(String)]);
  return h("div", { class: "panel" }, table(["Level", "Won", "Lost", "Helped"], rows));
}

/** @param {Saved} saved */
function gameRow({ id, players, terms, updated, outcome, finished, mat }) {
  /** @param {string} kind */
  const record = (kind) => withKey(`/api/games/${id}/record?kind=${kind}`);
  const download = { href: record("txt"), download: true, "aria-label": `Download game ${id}` };
  const asMat = { href: record("mat"), download: true, "aria-label": `Game ${id} as .mat` };
  return h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, players), h("p", { class: "about" }, `${when(updated)} · ${terms}`)),
    h("span", { class: "outcome" }, outcome || "Unfinished"),
    finished ? linkButton("Look back", `#/game/${id}/moves`) : linkButton("Resume", `#/game/${id}`, "primary"),
    outcome && h("a", { class: "button", href: `#/review/${id}`, "aria-label": `Review game ${id}` }, "Review"),
    mat && h("a", { class: "button", title: "For eXtreme Gammon and GNU Backgammon", ...asMat }, ".mat"),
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
    linkButton("Show", `#/invite/${id}`),
    button("Withdraw", () => withdraw(id).then(showAgain, tellError)),
  );
}

export async function screen() {
  const number = Number(location.hash.match(/^#\/games\/([1-9]\d{0,7})$/)?.[1] ?? 1);
  const unused = server.isGuest || !isShared() ? [] : (await invitations()).filter(({ table }) => !table);
  /** @type {{levels: Tally[], tables: Saved[], more: boolean}} */
  const { levels, tables, more } = await server.ask({ type: "games", page: number });
  const newer = number > 1 && linkButton("Newer games", `#/games/${number - 1}`);
  const older = more && linkButton("Older games", `#/games/${number + 1}`);
  const none = h(
    "p",
    { class: "lead" },
    "Every game is saved here as you play. ",
    !server.isGuest && h("a", { href: "#/new" }, "Play one."),
  );
  return page(
    "Games",
    "",
    "Your games",
    levels.length > 0 && results(levels),
    unused.length > 0 && h("ul", { class: "panel games" }, ...unused.map(invitationRow)),
    tables.length ? h("ul", { class: "panel games" }, ...tables.map(gameRow)) : !newer && none,
    (newer || older) && row(newer, older),
  );
}
