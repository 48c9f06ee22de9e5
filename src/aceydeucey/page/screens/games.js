/** Past games, with the results against each level. */

import { button, h, icon, linkButton, row, table, titled, when } from "../dom.js";
import { downloadButton } from "../download.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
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
  const number = Number(location.hash.match(/^#\/games\/([1-9]\d{0,7})$/)?.[1] ?? 1);
  const unused = server.isGuest || !isShared() ? [] : (await invitations()).filter(({ table }) => !table);
  /** @type {{levels: Tally[], tables: Saved[], more: boolean}} */
  const { levels, tables, more } = await server.ask({ type: "games", page: number });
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
  );
}
