/** Both sides' throws, beside what fair dice give. */

import { SIDES } from "../board/places.js";
import { fill, h, problem, table } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").Measure} Measure */

const ROWS = /** @type {const} */ ([
  ["doubles", say("statistics.doubles")],
  ["acey_deuceys", say("statistics.aceyDeuceys")],
  ["pips", say("statistics.averagePips")],
]);

/** @param {Measure} measure @param {number} per 1 for a count, or the number of throws for an average */
function cell({ seen, expected, deviation }, per) {
  if (!deviation) return "–";
  /** @param {number} total @param {number} digits */
  const figure = (total, digits) => (Math.max(0, total) / per).toFixed(digits);
  const digits = per > 1 ? 1 : 0;
  const [low, high] = [-2, 2].map((deviations) => figure(expected + deviations * deviation, digits));
  const fair = [
    say("statistics.expected", { expected: figure(expected, 1) }),
    say("statistics.usuallyTo", { low, high }),
  ].map((text) => h("div", { class: "soft" }, text));
  return [h("b", {}, figure(seen, digits)), ...fair];
}

/** @param {import("../protocol.js").View} view */
export async function openStatistics({ table: number, seats, manual, dice_check }) {
  const figures = h("div", { class: "statistics" });
  const source = manual
    ? say("statistics.theseDiceWereThrown")
    : dice_check
      ? say("statistics.diceWereFixedBefore")
      : say("statistics.tableThrowsDiceEngine");
  const about = say("statistics.throwPipsTwoFaces");
  openSheet(say("common.diceStatistics"), [figures, h("p", { class: "about" }, `${about} ${source}`)]);
  try {
    const { sides } = await server.ask({ type: "dice", table: number });
    const rows = [
      [say("statistics.throws"), ...SIDES.map((side) => h("b", {}, String(sides[side].throws)))],
      ...ROWS.map(([key, title]) => [
        title,
        ...SIDES.map((side) => cell(sides[side][key], key === "pips" ? sides[side].throws : 1)),
      ]),
    ];
    fill(figures, table(["", seats.w.name, seats.b.name], rows));
  } catch (error) {
    fill(figures, problem(error));
  }
}
