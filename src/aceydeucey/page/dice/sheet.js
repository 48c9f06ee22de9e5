/** Fair dice: what was promised, what this browser found, and how to check without it. */

import { SIDES } from "../board/places.js";
import { h, icon, loadStyles } from "../dom.js";
import { downloadButton } from "../download.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { copyField } from "../share/copy.js";
import { openSheet } from "../sheet.js";
import { audit, findingIcon } from "./audit.js";
import { entryFor } from "./notes.js";

/** @typedef {import("../protocol.js").View} View */
/** @typedef {import("../protocol.js").DiceCheck} Check */

await loadStyles("share");

/**
 * The command that holds a record to what this browser noted, for every finished game.
 * @param {View} view @param {Check[]} finished @returns {import("../dom.js").Child[]}
 */
function verifying(view, finished) {
  const last = finished.at(-1);
  if (!last) return [];
  let elsewhere = /** @type {boolean} */ (false);
  const flags = finished.flatMap((dice_check) => {
    const kept = entryFor({ ...view, dice_check });
    if (!kept) return [];
    const seeds = view.mine.flatMap((side) => {
      const seed = kept.seeds[side] ?? dice_check.seeds[side];
      elsewhere ||= Boolean(seed) && seed !== kept.given[side];
      return seed ? `--seed ${seed}` : [];
    });
    return [`--hash ${kept.hash}`, ...seeds];
  });
  // The digits were the server's to choose, and this line is pasted into a shell.
  const safe = flags.filter((flag) => /^--\w+ [0-9a-f]+$/.test(flag));
  const file = `aceydeucey-${Number(view.table)}-${last.hash.replace(/[^0-9a-f]/g, "").slice(0, 8)}.txt`;
  const record = downloadButton(
    { type: "record", table: view.table, games: last.game },
    {},
    icon("download"),
    say("dice.downloadTheRecord"),
  );
  return [
    h("h3", {}, say("dice.checkAnyComputer")),
    copyField(say("common.theCommand"), ["aceydeucey verify", file, ...safe].join(" "), record),
    !view.result && h("p", { class: "about" }, say("dice.coversFinished")),
    elsewhere && h("p", { class: "about" }, say("dice.seedFromElsewhere")),
  ];
}

/** @param {import("./audit.js").Finding} finding @param {string} [game] which it is of, where there are several */
const callout = (finding, game = "") =>
  h(
    "div",
    { class: "callout", "data-state": finding.state },
    findingIcon(finding),
    h("p", {}, h("b", {}, game, finding.state !== "unchecked" && `${finding.title}. `), finding.text),
  );

/** The findings for a table's earlier games, the latest first. @param {View} view @param {Check[]} games */
async function earlier(view, games) {
  const rows = games.toReversed().map(async (dice_check) => {
    const game = `${say("common.gameNumber", { number: dice_check.game })}. `;
    return h("li", {}, callout(await audit({ ...view, dice_check }), game));
  });
  return h("ul", { class: "earlier" }, ...(await Promise.all(rows)));
}

/** @param {View} view */
export async function openFairDice(view) {
  const check = view.dice_check;
  if (!check) return;
  const kept = entryFor(view);
  const finding = view.result && (await audit(view));
  const { games } = check.game > 1 ? await server.ask({ type: "seals", table: view.table }) : { games: [] };
  const before = games.length > 0 && (await earlier(view, games));
  const command = verifying(view, view.result ? [...games, check] : games);
  const seeds = SIDES.filter((side) => check.seeds[side] || view.seats[side].here || view.friend).map((side) => {
    const { name } = view.seats[side];
    const isOnlyPerson = !view.friend && view.mine.length === 1;
    return [
      isOnlyPerson ? say("dice.yourSeed") : say("dice.seedOf", { name }),
      check.seeds[side],
      say("dice.stillToCome"),
    ];
  });
  const values = [
    [kept ? say("dice.hashServerSecretBrowser") : say("dice.hashServerSecret"), (kept ?? check).hash],
    ...seeds,
    [say("dice.theServerSecret"), check.secret, say("dice.shownWhenGameOver")],
  ].flatMap(([name, value, missing]) => [h("dt", {}, name), h("dd", {}, value ? h("code", {}, value) : missing)]);
  const ahead = say("dice.whenGameOverPage");
  const how = say("dice.serverSealedSecretBefore");
  const limit = server.me.club && view.friend ? "dice.clubLimit" : "dice.limit";
  openSheet(say("common.fairDice"), [
    finding && callout(finding, before ? `${say("common.gameNumber", { number: check.game })}. ` : ""),
    before && h("h3", {}, say("dice.earlierGames")),
    before,
    before && h("h3", {}, say("common.gameNumber", { number: check.game })),
    h("p", {}, finding ? how : `${how} ${ahead}`),
    h("dl", { class: "seeds" }, ...values),
    ...command,
    h("p", { class: "about" }, say(limit)),
  ]);
}
