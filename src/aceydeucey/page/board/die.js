import { h, svg } from "../dom.js";

export const FACES = [1, 2, 3, 4, 5, 6];
/** Each face's pips on a three-by-three grid, counted from the top left. A die not yet thrown is face 0. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face @param {import("./places.js").Side} side @param {string} [state] a class, such as "used" */
export const die = (face, side, state = "") =>
  svg(
    "svg",
    { class: `die ${side} ${state}`, viewBox: "0 0 100 100", "aria-hidden": "true", "data-face": face },
    svg("rect", { class: "body", x: 2, y: 2, width: 96, height: 96, rx: 21 }),
    svg("rect", { class: "shine", x: 6, y: 6, width: 88, height: 88, rx: 18 }),
    ...PIPS[face].map((cell) =>
      svg("circle", { cx: 27 + (cell % 3) * 23, cy: 27 + Math.floor(cell / 3) * 23, r: face === 1 ? 12 : 9 }),
    ),
    state === "lost" && svg("path", { class: "slash", d: "M-6-6 106 106" }),
  );

export const emblem = () => h("div", { class: "emblem" }, die(1, "w"), die(2, "b"));
