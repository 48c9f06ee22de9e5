/** Where a checker can be. Each side numbers the points for itself, from 24 down to 1. */
import { say } from "../labels/say-first.js";

/** @typedef {"w" | "b"} Side */
/** @typedef {Record<Side, number[]>} Checkers how many each side has on each of its places, which may end before the reserve */
/** @typedef {{from: number, to: number, hit?: boolean}} Move */

export const OFF = 0;
export const BAR = 25;
export const RESERVE = 26;
export const PLACES = Array.from({ length: RESERVE + 1 }, (_, place) => place);
export const POINTS = PLACES.slice(1, BAR);
/** @type {Side[]} */
export const SIDES = ["w", "b"];
export const SIDE_NAMES = { w: say("common.white"), b: say("common.black") };

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "w" ? "b" : "w");

/** @param {number} place */
export const isPoint = (place) => place > OFF && place < BAR;

/** The same point in the other side's numbering. @param {number} point */
export const facing = (point) => 25 - point;

/** @param {number} place */
export const placeName = (place) =>
  ({ [OFF]: say("board.off"), [BAR]: say("board.bar"), [RESERVE]: say("board.reserve") })[place] ??
  say("board.point", { place });

/** @param {Checkers} checkers */
export const hasReserve = (checkers) => checkers.w.length > RESERVE;

/** @returns {Checkers} */
export const allInReserve = () => ({
  w: PLACES.map((place) => (place === RESERVE ? 15 : 0)),
  b: PLACES.map((place) => (place === RESERVE ? 15 : 0)),
});

/**
 * The checkers after some moves. Whether they are legal is the caller's business.
 * @param {Checkers} checkers @param {Side} side @param {Move[]} moves
 */
export function moved(checkers, side, moves) {
  const after = structuredClone(checkers);
  for (const { from, to, hit } of moves) {
    after[side][from] -= 1;
    after[side][to] += 1;
    if (hit) {
      after[other(side)][facing(to)] -= 1;
      after[other(side)][BAR] += 1;
    }
  }
  return after;
}
