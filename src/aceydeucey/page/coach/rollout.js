/** A rollout's table, filling in as the games are played. */

import { fill, h, percent, problem, table } from "../dom.js";
import { say } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";
import { progress } from "./layout.js";
import { unbroken } from "./plays.js";

/** @typedef {import("../protocol.js").RolloutRow} Row */
/** @typedef {import("../protocol.js").RolloutFigures} Figures */

/** @param {Figures} figures */
function results({ options, side, match }) {
  const titles = [
    say("rollout.for", { side }),
    say("rollout.wins"),
    match ? say("rollout.winsTheMatch") : say("rollout.points"),
  ];
  /** @param {Row} option */
  const value = ({ value, interval }) =>
    match
      ? `${percent(value)} ± ${percent(interval)}`
      : `${value < 0 ? "" : "+"}${value.toFixed(3)} ± ${interval.toFixed(3)}`;
  const rows = options.map((option) => [
    unbroken(option.play),
    option.win !== null && percent(option.win),
    value(option),
  ]);
  return table(titles, rows);
}

/** Start a rollout of these plays, or else of the hint's. @param {string} position @param {string[]} [plays] */
export function rollOut(position, plays = []) {
  const work = whileHere();
  const stop = () => work.abort();
  const { bar, element: running } = progress(say("rollout.rollingOut"), say("rollout.stop"), stop);
  const figures = h("div");
  const told = h("p", { role: "status" }, say("rollout.playingItOut"));
  let games = 0;
  /** @param {number} fraction @param {Figures | null} rollout */
  const show = (fraction, rollout) => {
    if (!rollout) return;
    games = rollout.games;
    bar.value = fraction;
    fill(figures, results(rollout), h("p", { class: "about" }, say("rollout.gamesEachWithIntervals", { games })));
    if (fraction === 1) fill(told, rollout.conclusion);
  };
  server
    .ask({ type: "rollout", position, plays }, work.signal, show)
    .then((rollout) => show(1, rollout))
    .catch((error) =>
      work.signal.aborted ? fill(told, say("rollout.stoppedAfterGames", { games })) : told.replaceWith(problem(error)),
    )
    .finally(() => running.remove());
  return { stop, element: h("div", { class: "rollout stack" }, figures, told, running) };
}
