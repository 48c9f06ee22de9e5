/** The check of a finished game's dice against what this browser noted while it was played. */

import { SIDES } from "../board/places.js";
import { icon } from "../dom.js";
import { say } from "../labels/say.js";
import { hashOf, pairs, VERSION } from "./derive.js";
import { entryFor, listedThrows } from "./notes.js";

/** @typedef {import("../protocol.js").View} View */
/** @typedef {{state: "fair" | "partly" | "unchecked" | "false", title: string, text: string}} Finding */

/** @param {Finding["state"]} state @param {string} title @returns {(text: string) => Finding} */
const finding = (state, title) => (text) => ({ state, title, text });
const fair = finding("fair", say("dice.diceCheckedFair"));
const partly = finding("partly", say("dice.dicePartlyChecked"));
const unchecked = finding("unchecked", say("dice.howCheckDice"));
const failed = finding("false", say("dice.diceFailCheck"));

/** @param {Finding} finding */
export const findingIcon = ({ state }) => icon(state === "fair" ? "checked" : state === "false" ? "warning" : "seal");

/** A throw may be written with either die first. @param {string | number[]} dice */
const spelled = (dice) => [...dice].sort().reverse().join("-");

/**
 * Whether the move list uses every pair in turn, after those that decided who starts: a server that could pass
 * over a pair could choose its dice. Under some rules the deciding pair is also the first throw.
 * @param {string[]} listed @param {number[][]} drawn
 */
function noneSkipped(listed, drawn) {
  const deciding = drawn.slice(0, drawn.length - listed.length);
  const played = drawn.slice(deciding.length);
  return deciding.slice(0, -1).every(([a, b]) => a === b) && played.map(spelled).join() === listed.map(spelled).join();
}

/** @param {View} view of a game that is over @returns {Promise<Finding>} */
export async function audit(view) {
  const check = view.dice_check;
  const kept = entryFor(view);
  if (!check?.secret) return failed(say("dice.serverNotShownSecret"));
  if (check.version !== VERSION) return unchecked(say("dice.theseDiceWereMade"));
  if ((await hashOf(check.secret)) !== (kept ?? check).hash) return failed(say("dice.serverSecretDoesNot"));
  if (SIDES.some((side) => kept?.seeds[side] && kept.seeds[side] !== check.seeds[side]))
    return failed(say("dice.playerSeedChangedDuring"));
  if (SIDES.some((side) => check.seeds[side] && !view.friend && !view.seats[side].here))
    return failed(say("dice.serverAddedSeedComputer"));

  const noted = (kept?.shown ?? []).map((text) => text.split(":"));
  const shown = [...noted, ...check.drawn.map((dice, draw) => [String(draw), dice.join("")])];
  const count = Math.max(0, ...shown.map(([draw]) => Number(draw) + 1));
  const due = await pairs(check.secret, check.seeds.w ?? "", check.seeds.b ?? "", count);
  const given = SIDES.filter((side) => kept?.given[side]);
  const listed = listedThrows(view, check.game);
  // A browser that came late cannot know whether the position was set with its dice.
  if (kept?.set || (!given.length && listed.length > check.drawn.length)) listed.shift();
  for (const [draw, dice] of shown) {
    const right = due[Number(draw)];
    const number = Number(draw) + 1 - (check.drawn.length - listed.length);
    const fields = { number, dice: [...dice].join("-"), right: right.join("-") };
    if (dice !== right.join("")) return failed(say(number > 0 ? "dice.wrongThrow" : "dice.wrongDecidingDice", fields));
  }
  if (!noneSkipped(listed, check.drawn)) return failed(say("dice.throwsMoveListNot"));

  const throws = { count: Math.max(1, listed.length) };
  if (!kept) return partly(say("dice.hashNotSeen", throws));
  if (kept.early) return partly(say("dice.seedTooEarly", throws));
  if (kept.brought) return fair(say("dice.fairByLink", throws));
  if (given.length && given.every((side) => kept.given[side] === check.seeds[side]))
    return fair(say("dice.fair", throws));
  if (given.length) return partly(say("dice.seedNotUsed", throws));
  return partly(say("dice.seedGivenElsewhere", throws));
}
