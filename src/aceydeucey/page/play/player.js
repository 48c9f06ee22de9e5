/** A player's name, colour, race and score. */
import { SIDE_NAMES } from "../board/places.js";
import { h, plural, unseen } from "../dom.js";

/**
 * @param {import("../protocol.js").Side} side
 * @param {{name: string, level: string, pips: number, turns: number | null, score: number | null, active: boolean, unready: boolean, presence?: "here" | "away"}} player
 */
export function drawPlayer(side, { name, level, pips, turns, score, active, unready, presence }) {
  const race = [plural(pips, "pip"), turns ? h("b", {}, ` ≈${turns.toFixed(turns < 10 ? 1 : 0)} turns`) : null];
  return [
    h("span", { class: `token ${side} ${active ? "active" : ""}` }, unseen(`${SIDE_NAMES[side]}: `)),
    h(
      "span",
      { class: "who" },
      h("span", { class: "name" }, h("bdi", {}, name), level && h("span", { class: "level" }, ` ${level}`)),
      h(
        "span",
        { class: "race" },
        ...(unready ? ["getting ready…"] : race),
        presence && h("span", { class: `presence ${presence}` }, presence),
      ),
    ),
    score !== null && h("span", { class: "score" }, unseen("Score: "), String(score)),
    active && unseen(", to play"),
  ];
}
