/** The guide's chart and tables. */

import { POINTS } from "../board/places.js";
import { h, hundredths, percent, signed, svg, unseen } from "../dom.js";
import { say } from "../labels/say.js";
import { Diagram, editorAddress, oneOf } from "./parts.js";

/** @typedef {import("./figures.js").Book} Book */

const CHART = { height: 280, top: 10, foot: 26, step: 0.01 };
const ACTIONS = { wait: say("guide.noDouble"), take: say("guide.doubleTake"), drop: say("guide.doubleDrop") };

/** A bar for each point in the order of travel, with a whisker for its interval. @param {Book["points"]} points */
export function pointsChart({ worths, advised }) {
  const bars = POINTS.toReversed().flatMap((point, place) => (worths[point] ? { point, place, ...worths[point] } : []));
  const low = Math.min(0, ...bars.map(({ mean, spread }) => mean - spread));
  const high = Math.max(0, ...bars.map(({ mean, spread }) => mean + spread));
  /** @param {number} value */
  const y = (value) => CHART.top + ((high - value) / (high - low)) * (CHART.height - CHART.top - CHART.foot);
  /** @param {number} place */
  const x = (place) => `${(100 * place) / POINTS.length}%`;
  const first = Math.ceil(low / CHART.step);
  const rules = Array.from({ length: Math.floor(high / CHART.step) - first + 1 }, (_, n) => (first + n) * CHART.step);
  const grid = rules.flatMap((value) => [
    svg("line", { class: "rule", x2: "100%", y1: y(value), y2: y(value) }),
    svg("text", { class: "scale", x: -4, y: y(value) }, signed(value, 2)),
  ]);
  /** @param {(typeof bars)[number]} bar */
  const reading = ({ point, mean, spread }) =>
    say("guide.pointWorth", { point, mean: signed(mean, 3), spread: spread.toFixed(3) });
  const drawn = bars.map((bar) => {
    const { point, place, mean, spread } = bar;
    const centre = x(place + 0.5);
    return svg(
      "g",
      { class: advised.includes(point) && "advised" },
      svg("title", {}, reading(bar)),
      svg("rect", { x: x(place + 0.12), width: x(0.76), y: y(Math.max(mean, 0)), height: Math.abs(y(mean) - y(0)) }),
      svg("line", { x1: centre, x2: centre, y1: y(mean + spread), y2: y(mean - spread) }),
      svg("text", { x: centre, y: CHART.height - 8 }, String(point)),
    );
  });
  const label = bars.map(reading).join(". ");
  return svg("svg", { class: "bars", height: CHART.height, role: "img", "aria-label": label }, ...grid, ...drawn);
}

/** @param {Book["tables"]["homes"]} homes */
export function homeBoards(homes) {
  const diagram = new Diagram(say("guide.theChosenHomeBoard"), say("guide.turnsBearOffAverage"));
  const options = oneOf(
    homes,
    ({ name, turns }) => [h("span", {}, name), h("b", {}, turns.toFixed(1), unseen(` ${say("guide.turns")}`))],
    ({ position }) => diagram.show(position),
  );
  return h("div", { class: "example" }, diagram.element, h("div", { class: "homes" }, ...options));
}

/** @param {string} caption @param {number[]} heads @param {HTMLElement[][]} rows */
const square = (caption, heads, rows) =>
  h(
    "table",
    { class: "square" },
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, h("td"), ...heads.map((head) => h("th", { scope: "col" }, String(head))))),
    h("tbody", {}, ...rows.map((row, n) => h("tr", {}, h("th", { scope: "row" }, String(heads[n])), ...row))),
  );

/** @param {Book["tables"]["bear_off"]} bearOff */
export function bearOffTable({ checkers, rows }) {
  const cells = rows.map((row) =>
    row.map(({ position, win, action }) => {
      const words = [percent(win, 0), unseen(`, ${ACTIONS[action]}`)];
      return h("td", { class: action }, h("a", { href: editorAddress(position) }, ...words));
    }),
  );
  const key = Object.entries(ACTIONS).map(([action, words]) => h("li", { class: action }, words));
  const caption = say("guide.yourCheckersLeftDown");
  return h("div", {}, square(caption, checkers, cells), h("ul", { class: "key" }, ...key));
}

/** @param {number[][]} rows */
export function matchTable(rows) {
  const cells = rows.map((row) =>
    row.map((chance) => {
      const cell = h("td", { class: "shaded" }, hundredths(chance));
      cell.style.setProperty("--chance", String(chance));
      return cell;
    }),
  );
  const needs = rows.map((_, index) => index + 1);
  return square(say("guide.pointsYouNeedDown"), needs, cells);
}
