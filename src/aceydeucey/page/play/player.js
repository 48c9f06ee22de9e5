/** A player's name, colour, race and score. */

import { SIDE_NAMES } from "../board/places.js";
import { h, unseen } from "../dom.js";
import { say } from "../labels/say-first.js";

/**
 * @param {import("../protocol.js").Side} side
 * @param {{name: string, level: string, pips: number, turns: number | null, score: number | null, active: boolean, unready: boolean, presence?: "here" | "away"}} player
 */
export function drawPlayer(side, { name, level, pips, turns, score, active, unready, presence }) {
  const race = [
    say("count.pips", { count: pips }),
    turns ? h("b", {}, " ", say("play.turns", { turns: turns.toFixed(turns < 10 ? 1 : 0) })) : null,
  ];
  return [
    h("span", { class: `token ${side} ${active ? "active" : ""}` }, unseen(`${SIDE_NAMES[side]}: `)),
    h(
      "span",
      { class: "who" },
      h("span", { class: "name" }, h("bdi", {}, name), level && h("span", { class: "level" }, ` ${level}`)),
      presence && h("span", { class: `presence ${presence}` }, h("span", {}, say(`play.${presence}`))),
      h("span", { class: "race" }, ...(unready ? [say("play.gettingReady")] : race)),
    ),
    score !== null && h("span", { class: "score" }, unseen(`${say("play.score")}: `), String(score)),
    active && unseen(`, ${say("play.toPlay")}`),
  ];
}
