/** The dice of the stage in play, as they lie on the board. */

import { die } from "../board/die.js";
import { h } from "../dom.js";
import { say } from "../labels/say-first.js";

/** @typedef {import("../protocol.js").Die} Die */

/** In the order that taps play them. @param {import("../protocol.js").Scene | undefined} scene @param {boolean} swapped */
export function diceInOrder(scene, swapped) {
  const stages = scene?.chain.filter(({ dice, state }) => dice.length && state !== "next" && state !== "lost");
  const dice = stages?.at(-1)?.dice.toSorted((a, b) => b.face - a.face) ?? [];
  return swapped && dice.length === 2 ? dice.toReversed() : dice;
}

/** @param {Die[]} dice */
export const nextDie = (dice) => dice.find(({ state }) => state === "ready")?.face ?? 0;

/** @param {Die[]} dice @param {import("../protocol.js").Side} side @param {(() => void) | false} swap */
export function drawDice(dice, side, swap, rolling = false) {
  const onclick = dice.length === 2 && dice.every(({ state }) => state === "ready") && swap;
  const faces = dice.map(({ face, state }, index) => die(face, side, onclick && index ? "later" : state));
  const attributes = { class: rolling ? "turn-dice rolling" : "turn-dice" };
  if (!onclick) return h("div", attributes, ...faces);
  const label = say("play.swap", { first: dice[0].face, second: dice[1].face });
  return h("button", { ...attributes, "aria-label": label, onclick }, ...faces);
}
