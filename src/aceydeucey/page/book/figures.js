/** The figures that scripts/make_book.py measured, and how they are written. */

import { h, signed } from "../dom.js";
import { asset } from "../host.js";
import { say } from "../labels/say.js";

/** @typedef {import("../board/places.js").Move} Move */
/** @typedef {{mean: number, spread: number, games: number}} Figure a mean, and the half-width of its 95% interval */
/** @typedef {Omit<import("../protocol.js").PositionView, "turn">} Position */

/**
 * @typedef {object} Claim the comparison that a piece of advice rests on
 * @property {string} situation
 * @property {string} better
 * @property {string} worse
 * @property {Figure | null} gain
 * @property {boolean} holds
 * @property {number} [agreed] in how many of the positions the net chooses as advised
 * @property {{position: Position, win: number, choices: {text: string, moves: Move[]}[], gain: Figure} | null} [example]
 */

/** @typedef {{text: string, position: string, moves: Move[], behind: Figure, standing: "best" | "tied" | "worse"}} Line */
/** @typedef {{dice: number[], worth: Figure, rolled_out: number, plays: Line[]}} Throw */
/** @typedef {{games: number, claims: Record<string, Claim>}} Section */

/**
 * @typedef {object} Tables
 * @property {Record<string, Claim>} claims
 * @property {{name: string, turns: number, position: Position}[]} homes
 * @property {{checkers: number[], rows: {position: string, win: number, action: "wait" | "take" | "drop"}[][]}} bear_off
 * @property {{gammons: number, rows: number[][]}} match
 */

/**
 * @typedef {object} Book
 * @property {string} net
 * @property {number} throws_played in each of the guide's rollouts, or one more
 * @property {{throws_played: number, games: number, first_throw: Figure, throws: Throw[], names: (Line & {die: number})[]}} opening
 * @property {Section} plays
 * @property {Record<string, {text: string, position: string}>} hints by the dice
 * @property {Section} tactics
 * @property {Section} cube
 * @property {Section & {worths: Record<string, Figure | null>, advised: number[], diagram: Position}} points
 * @property {Tables} tables
 */

/** @returns {Promise<Book>} */
export async function readBook() {
  const address = asset("book/european.json");
  const response = await fetch(address)
    .catch(() => fetch(address, { cache: "force-cache" }))
    .catch(() => null);
  if (!response?.ok) throw new Error(say("book.figuresPageCouldNot"));
  return response.json();
}

/** @param {number} count */
export const counted = (count) => count.toLocaleString("en");

/** @param {Pick<Figure, "mean" | "spread">} figure @param {number} digits */
export const measured = ({ mean, spread }, digits) =>
  h(
    "span",
    { class: "measured" },
    h("b", {}, signed(mean, digits)),
    spread > 0 && h("span", {}, ` ± ${spread.toFixed(digits)}`),
  );
