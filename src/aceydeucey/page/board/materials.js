/** Wood, felt and checkers, defined once for every board on the page. Their colours are in board.css. */
import { svg } from "../dom.js";
import { SLAB } from "./layout.js";
import { SIDES } from "./places.js";

/** @typedef {[offset: number, colour: string, opacity?: number]} Stop */

/**
 * @param {"linearGradient" | "radialGradient"} kind @param {string} id
 * @param {Record<string, number>} shape @param {Stop[]} stops
 */
const gradient = (kind, id, shape, ...stops) =>
  svg(
    kind,
    { id, ...shape },
    ...stops.map(([offset, colour, opacity = 1]) =>
      svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
    ),
  );

/**
 * Dark noise, on a small tile because turbulence is slow to paint.
 * @param {string} id @param {number} width @param {number} height @param {string} frequency
 * @param {string} alpha the last row of a colour matrix
 */
const texture = (id, width, height, frequency, alpha) => [
  svg(
    "filter",
    { id: `${id}-noise`, x: 0, y: 0, width: 1, height: 1 },
    svg("feTurbulence", { type: "fractalNoise", baseFrequency: frequency, numOctaves: 3, stitchTiles: "stitch" }),
    svg("feColorMatrix", { values: `0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  ${alpha}` }),
  ),
  svg(
    "pattern",
    { id, width, height, patternUnits: "userSpaceOnUse" },
    svg("rect", { width, height, filter: `url(#${id}-noise)` }),
  ),
];

const DOWN = { x1: 0.25, y1: 0, x2: 0.75, y2: 1 };

/** @param {import("./places.js").Side} side */
function checker(side) {
  const [light, body, shade, edge] = ["light", "body", "shade", "edge"].map((tone) => `var(--${side}-${tone})`);
  return [
    gradient("linearGradient", `rim-${side}`, DOWN, [0, light], [0.5, body], [1, shade]),
    gradient("linearGradient", `dish-${side}`, DOWN, [0, shade], [0.45, body], [1, light]),
    gradient("radialGradient", `dome-${side}`, { cx: 0.38, cy: 0.3, r: 0.9 }, [0, light], [0.6, body], [1, shade]),
    svg(
      "g",
      { id: `checker-${side}` },
      svg("circle", { cx: 2, cy: 6, r: 57, fill: "url(#shadow)" }),
      svg("circle", { r: 47.5, fill: `url(#rim-${side})`, stroke: edge, "stroke-width": 1.6 }),
      svg("circle", { r: 45, fill: "none", stroke: "url(#glint)", "stroke-width": 2.4 }),
      svg("circle", { r: 35, fill: `url(#dish-${side})` }),
      svg("circle", { r: 29, fill: `url(#dome-${side})` }),
    ),
    svg("rect", {
      id: `slab-${side}`,
      x: -48,
      y: -SLAB / 2 + 1,
      width: 96,
      height: SLAB - 2,
      rx: 7,
      fill: `url(#rim-${side})`,
      stroke: edge,
      "stroke-width": 1.6,
    }),
  ];
}

export function ensureMaterials() {
  if (document.getElementById("materials")) return;
  const definitions = svg(
    "defs",
    {},
    ...texture("nap", 160, 160, "0.55", "0.5 0 0 0 -0.17"),
    ...texture("grain-across", 640, 240, "0.0035 0.11", "0.95 0 0 0 -0.33"),
    ...texture("grain-down", 240, 640, "0.11 0.0035", "0.95 0 0 0 -0.33"),
    gradient("radialGradient", "shadow", {}, [0.74, "#000", 0.5], [0.87, "#000", 0.16], [1, "#000", 0]),
    gradient("radialGradient", "lamp", { r: 0.75 }, [0, "#fff", 0.09], [0.55, "#fff", 0], [1, "#000", 0.2]),
    gradient("linearGradient", "glint", DOWN, [0, "#fff", 0.6], [0.45, "#fff", 0], [1, "#000", 0.2]),
    gradient("linearGradient", "wood", DOWN, [0, "var(--wood-light)"], [1, "var(--wood)"]),
    gradient("linearGradient", "brass", DOWN, [0, "#ecd391"], [0.5, "#bd9548"], [1, "#86652a"]),
    ...SIDES.flatMap(checker),
  );
  document.body.append(svg("svg", { id: "materials", "aria-hidden": "true" }, definitions));
}
