/** The check of a finished game's dice against what this browser noted while it was played. */
import { SIDES } from "../board/places.js";
import { icon } from "../dom.js";
import { hashOf, pairs, VERSION } from "./derive.js";
import { entryFor, listedThrows } from "./notes.js";

/** @typedef {import("../protocol.js").View} View */
/** @typedef {{state: "fair" | "partly" | "unchecked" | "false", title: string, text: string}} Finding */

/** @param {Finding["state"]} state @param {string} title @returns {(text: string) => Finding} */
const finding = (state, title) => (text) => ({ state, title, text });
const fair = finding("fair", "Dice checked: fair");
const partly = finding("partly", "Dice partly checked");
const unchecked = finding("unchecked", "How to check the dice");
const failed = finding("false", "The dice fail the check");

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
  if (!check?.secret) return failed("The server has not shown its secret, though the game is over.");
  if (!crypto.subtle) return unchecked("On plain HTTP a browser cannot make the check itself, but the command can.");
  if (check.version !== VERSION) return unchecked("These dice were made in a way that this page does not know.");
  if ((await hashOf(check.secret)) !== (kept ?? check).hash)
    return failed("The server's secret does not have the hash that it showed at the start.");
  if (SIDES.some((side) => kept?.seeds[side] && kept.seeds[side] !== check.seeds[side]))
    return failed("A player's seed was changed during the game.");
  if (SIDES.some((side) => check.seeds[side] && !view.friend && !view.seats[side].person))
    return failed("The server added a seed for the computer, with which it could have chosen the dice.");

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
    const which = number > 0 ? `Throw ${number} was` : "The deciding dice were";
    if (dice !== right.join(""))
      return failed(`${which} ${[...dice].join("-")}, but the seeds give ${right.join("-")}.`);
  }
  if (!noneSkipped(listed, check.drawn))
    return failed("The throws in the move list are not the ones that the seeds give, in their order.");

  const throws = listed.length > 1 ? `All ${listed.length} throws follow` : "The dice follow";
  if (!kept) return partly(`${throws} from the seeds, but this browser did not see the hash before the game ended.`);
  if (kept.early)
    return partly(
      `${throws} from the seeds, but your friend gave theirs after yours, and so could have chosen the dice if they knew the secret.`,
    );
  if (kept.brought)
    return fair(`${throws} from the hash and your own seed, as the link from your other device gave them.`);
  if (given.length && given.every((side) => kept.given[side] === check.seeds[side]))
    return fair(`${throws} from the hash shown at the start and this browser's own seed.`);
  const why = given.length
    ? "its own seed was not the one used. That is right only if the game was open on another device of yours"
    : "your seed was given on another device, so this one cannot tell that it is yours";
  return partly(`${throws} from the hash that this browser first saw, but ${why}.`);
}
