/** Past games, with the results against each level. */

import { importedFiles } from "../coach/imports.js";
import { button, h, icon, linkButton, row, squareButton, table, titled, when } from "../dom.js";
import { downloadButton } from "../download.js";
import { say } from "../labels/say.js";
import { offerBriefly, tellError } from "../notice.js";
import { page, showAgain } from "../pages.js";
import { server } from "../server.js";
import { invitations, withdraw } from "../share/invitations.js";
import { isShared } from "../share/openers.js";

/** @typedef {import("../protocol.js").LevelTally} Tally */
/** @typedef {import("../protocol.js").ListedTable} Saved */

/** @param {Tally[]} levels */
function results(levels) {
  const rows = levels.map(({ level, won, lost, helped }) => [titled(level), ...[won, lost, helped].map(String)]);
  return h(
    "div",
    { class: "panel" },
    table([say("common.level"), say("games.won"), say("games.lost"), say("games.helped")], rows),
  );
}

/** @param {number} table @param {boolean} removed */
async function setRemoved(table, removed) {
  await server.ask({ type: "remove", table, removed });
  showAgain();
  if (removed) offerBriefly(say("games.removed"), say("common.undo"), () => setRemoved(table, false).catch(tellError));
}

/** @param {Saved} saved */
const removedRow = ({ id, players, terms, updated, outcome }) =>
  h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, players), h("p", { class: "about" }, `${when(updated)} · ${terms}`)),
    h("span", { class: "outcome" }, outcome || say("games.unfinished")),
    button(say("games.putBack"), () => setRemoved(id, false).catch(tellError), "", {
      "aria-label": say("games.putBackGame", { id }),
    }),
  );

/** @param {number} number of the page */
async function removedGames(number) {
  const { tables, more } = await server.ask({ type: "games", page: number, removed: true });
  return page(
    "games",
    "",
    say("games.removedGames"),
    h("p", { class: "lead" }, say(tables.length ? "games.removedAreKept" : "games.noneRemoved")),
    tables.length > 0 && h("ul", { class: "panel games" }, ...tables.map(removedRow)),
    row(
      linkButton(say("common.yourGames"), "#/games"),
      more && linkButton(say("games.olderGames"), `#/games/removed/${number + 1}`),
    ),
  );
}

/** @param {Saved} saved */
function gameRow({ id, players, terms, updated, outcome, finished, mat }) {
  const asText = { title: say("games.download"), "aria-label": say("games.downloadGame", { id }) };
  const asMat = { title: say("games.extremeGammonGnuBackgammon"), "aria-label": say("games.gameAsMat", { id }) };
  return h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, players), h("p", { class: "about" }, `${when(updated)} · ${terms}`)),
    h("span", { class: "outcome" }, outcome || say("games.unfinished")),
    finished
      ? linkButton(say("common.lookBack"), `#/game/${id}/moves`)
      : linkButton(say("games.resume"), `#/game/${id}`, "primary"),
    outcome &&
      h(
        "a",
        { class: "button", href: `#/review/${id}`, "aria-label": say("games.reviewGame", { id }) },
        say("common.review"),
      ),
    mat && downloadButton({ type: "record", table: id, kind: "mat" }, asMat, ".mat"),
    downloadButton({ type: "record", table: id }, { class: "button square", ...asText }, icon("download")),
    squareButton(say("games.removeGame", { id }), "remove", () => setRemoved(id, true).catch(tellError), ""),
  );
}

/** @param {import("../share/invitations.js").Invitation} invitation */
function invitationRow({ id, terms, expires }) {
  const about = h("p", { class: "about" }, say("games.until", { terms, expires: when(expires) }));
  return h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, say("games.invitationToAFriend")), about),
    h("span", { class: "outcome" }, say("games.waiting")),
    linkButton(say("games.show"), `#/invite/${id}`),
    button(say("common.withdraw"), () => withdraw(id).then(showAgain, tellError)),
  );
}

export async function screen() {
  const number = Number(location.hash.match(/\/([1-9]\d{0,7})$/)?.[1] ?? 1);
  if (location.hash.startsWith("#/games/removed")) return removedGames(number);
  const unused = server.isGuest || !isShared() ? [] : (await invitations()).filter(({ table }) => !table);
  const { levels, tables, more, any_removed } = await server.ask({ type: "games", page: number });
  const newer = number > 1 && linkButton(say("games.newerGames"), `#/games/${number - 1}`);
  const older = more && linkButton(say("games.olderGames"), `#/games/${number + 1}`);
  const none = h(
    "p",
    { class: "lead" },
    say("games.everyGameSavedHere"),
    " ",
    !server.isGuest && h("a", { href: "#/new" }, say("games.playOne")),
  );
  return page(
    "games",
    "",
    say("common.yourGames"),
    levels.length > 0 && results(levels),
    unused.length > 0 && h("ul", { class: "panel games" }, ...unused.map(invitationRow)),
    tables.length ? h("ul", { class: "panel games" }, ...tables.map(gameRow)) : !newer && none,
    (newer || older) && row(newer, older),
    any_removed && row(linkButton(say("games.removedGames"), "#/games/removed", "quiet")),
    ...(number === 1 ? await importedFiles() : []),
  );
}
