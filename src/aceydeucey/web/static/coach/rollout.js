/** A rollout's table, filling in as the games are played. */
import { fill, h } from "../dom.js";
import { percent, problem, progress, unbroken } from "./parts.js";
import { follow, whileHere } from "./requests.js";

/** @typedef {{play: string, win: number | null, value: number, interval: number}} Row */
/** @typedef {{options: Row[], games: number, conclusion: string, side: string, match: boolean}} Figures */

/** @param {Figures} figures */
function table({ options, side, match }) {
  const titles = [`For ${side}`, "Wins", match ? "Wins the match" : "Points"];
  /** @param {Row} row */
  const value = ({ value, interval }) =>
    match
      ? `${percent(value)} ± ${percent(interval)}`
      : `${value < 0 ? "" : "+"}${value.toFixed(3)} ± ${interval.toFixed(3)}`;
  const rows = options.map((row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, ...unbroken(row.play)),
      h("td", {}, row.win === null ? "" : percent(row.win)),
      h("td", {}, value(row)),
    ),
  );
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** Start a rollout of these plays, or else of the hint's. @param {string} position @param {string[]} [plays] */
export function rollOut(position, plays = []) {
  const work = whileHere();
  const stop = () => work.abort();
  const { bar, element: running } = progress("Rolling out", "Stop", stop);
  const figures = h("div");
  const told = h("p", { role: "status" }, "Playing it out…");
  let games = 0;
  /** @param {{progress: number, done?: boolean, rollout?: Figures}} news */
  const show = ({ progress, done, rollout }) => {
    if (!rollout) return;
    games = rollout.games;
    bar.value = progress;
    fill(figures, table(rollout), h("p", { class: "about" }, `${games} games each, with 95% intervals.`));
    if (done) fill(told, rollout.conclusion);
  };
  follow("rollout", { position, plays }, work.signal, show)
    .catch((error) =>
      work.signal.aborted ? fill(told, `Stopped after ${games} games.`) : told.replaceWith(problem(error)),
    )
    .finally(() => running.remove());
  return { stop, element: h("div", { class: "rollout stack" }, figures, told, running) };
}
