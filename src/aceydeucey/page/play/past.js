/** Looking back: the position after an earlier line, and the replay of a turn. */

import { h, icon, squareButton } from "../dom.js";
import { say } from "../labels/say-first.js";
import { server } from "../server.js";

/** @typedef {import("./game.js").Game} Game */

/** Show the position after a line, or the game as it stands once past the last. @param {Game} game @param {number} line */
export function look(game, line) {
  if (line < (game.view?.lines.length ?? 0)) server.send({ type: "look", line, whole_turn: false });
  else game.catchUp();
}

/** @param {Game} game @param {number} lines */
export const step = (game, lines) => look(game, Math.max(0, (game.looking ?? game.view?.lines.length ?? 0) + lines));

/** The last line of the turn that Replay shows, or -1. @param {Game} game */
export const replayable = ({ view }) =>
  view?.lines.findLastIndex(({ side, dice }) => dice && (side !== view.side || view.result)) ?? -1;

/** @param {Game} game */
export function replay(game) {
  const line = replayable(game);
  if (line >= 0) server.send({ type: "look", line, whole_turn: true });
}

/** @param {Game} game */
export const stepper = (game) =>
  h(
    "nav",
    { class: "stepper", "aria-label": say("play.earlierPositions") },
    squareButton(say("play.firstMove"), "first", () => look(game, 0)),
    squareButton(say("common.previousMove"), "previous", () => step(game, -1)),
    squareButton(say("common.nextMove"), "next", () => step(game, 1)),
    h("button", { class: "button quiet", onclick: () => game.catchUp() }, say("play.now"), icon("last")),
  );
