/** Both sides' throws, beside what fair dice give. */
import { SIDES } from "../board/places.js";
import { fill, h, problem, table } from "../dom.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").Measure} Measure */

const ROWS = /** @type {const} */ ([
  ["doubles", "Doubles"],
  ["acey_deuceys", "1-2s"],
  ["pips", "Average pips"],
]);

/** @param {Measure} measure @param {number} per 1 for a count, or the number of throws for an average */
function cell({ seen, expected, deviation }, per) {
  if (!deviation) return "–";
  /** @param {number} total @param {number} digits */
  const figure = (total, digits) => (Math.max(0, total) / per).toFixed(digits);
  const digits = per > 1 ? 1 : 0;
  const range = `${figure(expected - 2 * deviation, digits)} to ${figure(expected + 2 * deviation, digits)}`;
  const fair = [`expected ${figure(expected, 1)}`, `usually ${range}`].map((text) => h("div", { class: "soft" }, text));
  return [h("b", {}, figure(seen, digits)), ...fair];
}

/** @param {import("../protocol.js").View} view */
export async function openStatistics({ table: number, seats, manual, dice_check }) {
  const figures = h("div", { class: "statistics" });
  const source = manual
    ? "These dice were thrown by hand."
    : `${dice_check ? "The dice were fixed before the first move" : "The table throws the dice"}. The engine runs in another process, and is handed only the position.`;
  const about = "A throw's pips are its two faces added up. Fair dice stay in the usual range about 19 times in 20.";
  openSheet("Dice statistics", [figures, h("p", { class: "about" }, `${about} ${source}`)]);
  try {
    const { sides } = await server.ask({ type: "dice", table: number });
    const rows = [
      ["Throws", ...SIDES.map((side) => h("b", {}, String(sides[side].throws)))],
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
