/** Fair dice: what was promised, what this browser found, and how to check without it. */

import { SIDES } from "../board/places.js";
import { h, icon, loadStyles, problem } from "../dom.js";
import { server } from "../server.js";
import { copyField } from "../share/copy.js";
import { openSheet } from "../sheet.js";
import { withKey } from "../transport/http.js";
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
  const record = { class: "button", href: withKey(`/api/games/${view.table}/record`), download: true };
  return [
    h("h3", {}, "Check it on any computer"),
    copyField("The command", command, h("a", record, icon("download"), "Download the record")),
    !view.result && h("p", { class: "about" }, "It reports the game in play as unchecked, until that is over."),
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
        h("li", {}, callout(await audit({ ...view, dice_check }), `Game ${dice_check.game}. `)),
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
  const seeds = SIDES.filter((side) => check.seeds[side] || view.seats[side].person || view.friend).map((side) => {
    const { name } = view.seats[side];
    return [name === "You" ? "Your seed" : `Seed of ${name}`, check.seeds[side], "Still to come."];
  });
  const values = [
    [
      kept ? "Hash of the server's secret, as this browser first saw it" : "Hash of the server's secret",
      (kept ?? check).hash,
    ],
    ...seeds,
    ["The server's secret", check.secret, "Shown when the game is over."],
  ].flatMap(([name, value, missing]) => [h("dt", {}, name), h("dd", {}, value ? h("code", {}, value) : missing)]);
  const ahead = crypto.subtle
    ? "When the game is over, this page checks every throw."
    : "When the game is over, aceydeucey verify checks every throw. On plain HTTP a browser cannot do that itself.";
  const how =
    "The server sealed a secret before each player's browser added a random seed. Every throw follows from them, so all the dice were fixed before the first move, and nobody chose them.";
  const league = server.me.club && view.friend ? ", or help the player who gives the last seed to choose them" : "";
  openSheet("Fair dice", [
    finding && callout(finding, before ? `Game ${check.game}. ` : ""),
    before && h("h3", {}, "Earlier games"),
    before,
    before && h("h3", {}, `Game ${check.game}`),
    h("p", {}, finding ? how : `${how} ${ahead}`),
    ...(finding?.state === "unchecked" ? verifying(view) : []),
    h("dl", { class: "seeds" }, ...values),
    ...((finding || before) && finding?.state !== "unchecked" ? verifying(view) : []),
    h(
      "p",
      { class: "about" },
      `Whoever runs the server could look ahead at the dice${league}. They also serve this page, so your own copy of the command has the last word.`,
    ),
  ]);
}
