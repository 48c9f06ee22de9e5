/** Past games, with the results against each level. */

import { importedFiles } from "../coach/imports.js";
import { button, h, icon, linkButton, row, squareButton, table, titled, when } from "../dom.js";
import { downloadButton } from "../download.js";
import { say } from "../labels/say.js";
import { offerBriefly, tellError } from "../notice.js";
import { page, showAgain } from "../pages.js";
import { server } from "../server.js";
import { invitations, withdraw } from "../share/invitations.js";
import { openLeaving } from "../share/openers.js";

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

/** @param {import("../protocol.js").OpenWithFriend} open */
const waitsForMe = ({ turn }) => turn === "yours" || turn === "asked";

/** @param {import("../protocol.js").OpenWithFriend} open */
function turnMark(open) {
  const words = {
    yours: say("games.yourTurn"),
    theirs: say("games.theirTurn", open),
    asked: say("games.wantsAnother", open),
    asking: say("cards.waitingFor", open),
  };
  return h("span", { class: waitsForMe(open) ? "whose yours" : "whose" }, words[open.turn]);
}

/** @param {Saved} saved */
function gameRow({ id, players, terms, updated, outcome, finished, mat, open }) {
  const remove = () => (open && !finished ? openLeaving(id, open.name) : setRemoved(id, true).catch(tellError));
  const asText = { title: say("games.download"), "aria-label": say("games.downloadGame", { id }) };
  const asMat = { title: say("games.extremeGammonGnuBackgammon"), "aria-label": say("games.gameAsMat", { id }) };
  return h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, players), h("p", { class: "about" }, `${when(updated)} · ${terms}`)),
    h("span", { class: "outcome" }, ...(open ? [turnMark(open), outcome] : [outcome || say("games.unfinished")])),
    finished && !open
      ? linkButton(say("common.lookBack"), `#/game/${id}/moves`)
      : linkButton(
          say(finished ? "games.show" : "games.resume"),
          `#/game/${id}`,
          !open || waitsForMe(open) ? "primary" : "",
        ),
    open?.turn === "asked" &&
      button(say("games.decline"), () => server.ask({ type: "decline-again", table: id }).then(showAgain, tellError)),
    outcome &&
      h(
        "a",
        { class: "button", href: `#/review/${id}`, "aria-label": say("games.reviewGame", { id }) },
        say("common.review"),
      ),
    mat && downloadButton({ type: "record", table: id, kind: "mat" }, asMat, ".mat"),
    downloadButton({ type: "record", table: id }, { class: "button square", ...asText }, icon("download")),
    squareButton(say("games.removeGame", { id }), "remove", remove, ""),
  );
}

/** @param {import("../share/invitations.js").Invitation} invitation */
function invitationRow({ id, to, terms, made, expires }) {
  const about = h("p", { class: "about" }, say("games.until", { terms, expires: when(expires) }));
  const name = to ? say("games.invitationFor", { to }) : say("games.invitationOf", { made: when(made) });
  return h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, name), about),
    h("span", { class: "outcome" }, say("games.waiting")),
    linkButton(say("games.show"), `#/invite/${id}`),
    button(say("common.withdraw"), () => withdraw(id).then(showAgain, tellError)),
  );
}

export async function screen() {
  const number = Number(location.hash.match(/\/([1-9]\d{0,7})$/)?.[1] ?? 1);
  if (location.hash.startsWith("#/games/removed")) return removedGames(number);
  const unused = server.isGuest ? [] : (await invitations()).filter(({ table }) => !table);
  const { levels, tables, more, any_removed } = await server.ask({ type: "games", page: number });
  const [open, others] = [tables.filter((it) => it.open), tables.filter((it) => !it.open)];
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
    open.length > 0 && h("ul", { class: "panel games" }, ...open.map(gameRow)),
    unused.length > 0 && h("ul", { class: "panel games" }, ...unused.map(invitationRow)),
    levels.length > 0 && results(levels),
    others.length > 0 && h("ul", { class: "panel games" }, ...others.map(gameRow)),
    !tables.length && !newer && none,
    (newer || older) && row(newer, older),
    any_removed && row(linkButton(say("games.removedGames"), "#/games/removed", "quiet")),
    ...(number === 1 ? await importedFiles() : []),
  );
}
