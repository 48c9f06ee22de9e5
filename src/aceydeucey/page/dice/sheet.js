/** Fair dice: what was promised, what this browser found, and how to check without it. */

import { SIDES } from "../board/places.js";
import { h, icon, loadStyles, problem } from "../dom.js";
import { downloadButton } from "../download.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { copyField } from "../share/copy.js";
import { openSheet } from "../sheet.js";
import { audit, findingIcon } from "./audit.js";
import { entryFor, finishedEntries } from "./notes.js";

/** @typedef {import("../protocol.js").View} View */

await loadStyles("share");

/** The command that holds the record to what this browser noted, for every finished game. @param {View} view */
function verifying(view) {
  const flags = finishedEntries(view).flatMap(({ hash, given, seeds }) => [
    `--hash ${hash}`,
    ...SIDES.filter((side) => given[side] && given[side] === seeds[side]).map((side) => `--seed ${given[side]}`),
  ]);
  // The hashes were the server's to choose, and this line is pasted into a shell.
  const safe = flags.filter((flag) => /^--\w+ [0-9a-f]+$/.test(flag));
  const command = [`aceydeucey verify aceydeucey-${Number(view.table)}.txt`, ...safe].join(" ");
  const record = downloadButton(
    { type: "record", table: view.table },
    {},
    icon("download"),
    say("dice.downloadTheRecord"),
  );
  return [
    h("h3", {}, say("dice.checkAnyComputer")),
    copyField(say("common.theCommand"), command, record),
    !view.result && h("p", { class: "about" }, say("dice.reportsGamePlayUnchecked")),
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

/** The findings for a table's earlier games, the latest first. @param {View} view */
async function earlier(view) {
  try {
    /** @type {{games: import("../protocol.js").DiceCheck[]}} */
    const { games } = await server.ask({ type: "seals", table: view.table });
    const rows = games
      .toReversed()
      .map(async (dice_check) =>
        h(
          "li",
          {},
          callout(await audit({ ...view, dice_check }), `${say("common.gameNumber", { number: dice_check.game })}. `),
        ),
      );
    return h("ul", { class: "earlier" }, ...(await Promise.all(rows)));
  } catch (error) {
    return problem(error);
  }
}

/** @param {View} view */
export async function openFairDice(view) {
  const check = view.dice_check;
  if (!check) return;
  const kept = entryFor(view);
  const finding = view.result && (await audit(view));
  const before = check.game > 1 && (await earlier(view));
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
  const ahead = crypto.subtle ? say("dice.whenGameOverPage") : say("dice.whenGameOverAceydeucey");
  const how = say("dice.serverSealedSecretBefore");
  const limit = server.me.club && view.friend ? "dice.clubLimit" : "dice.limit";
  openSheet(say("common.fairDice"), [
    finding && callout(finding, before ? `${say("common.gameNumber", { number: check.game })}. ` : ""),
    before && h("h3", {}, say("dice.earlierGames")),
    before,
    before && h("h3", {}, say("common.gameNumber", { number: check.game })),
    h("p", {}, finding ? how : `${how} ${ahead}`),
    ...(finding?.state === "unchecked" ? verifying(view) : []),
    h("dl", { class: "seeds" }, ...values),
    ...((finding || before) && finding?.state !== "unchecked" ? verifying(view) : []),
    h("p", { class: "about" }, say(limit)),
  ]);
}
