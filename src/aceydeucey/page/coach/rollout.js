/** A rollout's table, filling in as the games are played. */

import { fill, h, percent, problem, signed, table } from "../dom.js";
import { say } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";
import { progress } from "./layout.js";
import { unbroken } from "./plays.js";

/** @typedef {import("../protocol.js").RolloutRow} Row */
/** @typedef {import("../protocol.js").RolloutFigures} Figures */

/** @typedef {Record<import("../protocol.js").Side, string>} Names */

/** @param {Figures} figures @param {Names} names */
function results({ options, side, match }, names) {
  const titles = [
    h("bdi", {}, names[side]),
    say("rollout.wins"),
    match ? say("rollout.winsTheMatch") : say("rollout.points"),
  ];
  /** @param {Row} option */
  const value = ({ value, interval }) =>
    match ? `${percent(value)} ± ${percent(interval)}` : `${signed(value, 3)} ± ${interval.toFixed(3)}`;
  const rows = options.map((option) => [
    unbroken(option.play),
    option.win !== null && percent(option.win),
    value(option),
  ]);
  return table(titles, rows);
}

/**
 * Start a rollout of the given plays, or else of the hint's.
 * @param {string} position @param {Names} names @param {{plays?: string[], jacoby?: boolean, crawford?: boolean}} [terms]
 */
export function rollOut(position, names, terms = {}) {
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
    fill(
      figures,
      results(rollout, names),
      h("p", { class: "about" }, say("rollout.gamesEachWithIntervals", { games })),
    );
    if (fraction === 1) fill(told, rollout.conclusion);
  };
  const ended = server
    .ask({ type: "rollout", position, ...terms }, work.signal, show)
    .then((rollout) => show(1, rollout))
    .catch((error) => {
      if (!work.signal.aborted) told.replaceWith(problem(error));
      else fill(told, games ? say("rollout.stoppedAfterGames", { games }) : say("rollout.stopped"));
    })
    .finally(() => running.remove());
  return { stop, ended, element: h("div", { class: "rollout stack" }, running, told, figures) };
}
