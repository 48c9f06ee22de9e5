/** What never moves: the wooden case, the felt, the points and the trays. */
import { svg } from "../dom.js";
import { centre } from "./layout.js";
import { marquetry } from "./marquetry.js";
import { BAR, POINTS, placeName, SIDES } from "./places.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Box} Box */

/** @param {Box} box @param {number} by @returns {Box} */
const inset = ({ x, y, width, height }, by) => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** The shade that a wall throws into a well. @param {Box} box @param {number} rx */
const walls = (box, rx) => [
  ...[4, 9, 15, 22, 30].map((width) => svg("rect", { ...inset(box, width / 2), class: "wall", "stroke-width": width })),
  svg("rect", { ...inset(box, -2), rx: rx + 2, class: "lip" }),
];

/** @param {Layout} layout @param {number} point */
function triangle(layout, point) {
  const half = layout.pitch / 2 - 3;
  /** @param {number} margin */
  const corners = (margin) =>
    [
      layout.spot(layout.near, point, 0, margin - half),
      layout.spot(layout.near, point, layout.pointLength - margin * 9),
      layout.spot(layout.near, point, 0, half - margin),
    ]
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  return svg(
    "g",
    { class: point % 2 ? "point odd" : "point even" },
    svg("polygon", { points: corners(0) }),
    svg("polyline", { points: corners(7) }),
  );
}

/** @param {Layout} layout @param {number} across */
function hinge(layout, across) {
  const { along } = layout.column(layout.near, BAR);
  return svg(
    "g",
    { class: "hinge" },
    svg("rect", { ...layout.box(along - 24, across - 44, 48, 88), rx: 5 }),
    svg("rect", { ...layout.box(along - 6, across - 47, 12, 94), rx: 5 }),
    ...[-15, 15].flatMap((aside) =>
      [-28, 28].map((up) => {
        const { x, y } = layout.at(along + aside, across + up);
        return svg("circle", { cx: x, cy: y, r: 3.4 });
      }),
    ),
  );
}

/** @param {Layout} layout @param {number} place */
function engraving(layout, place) {
  const { x, y } = layout.label(place);
  const turn = layout.upright ? "" : " rotate(-90)";
  return svg("text", { class: "engraving", transform: `translate(${x} ${y})${turn}` }, placeName(place));
}

/** @param {Layout} layout */
export function drawCase(layout) {
  const { whole, upright } = layout;
  const felts = layout.felts();
  const trays = SIDES.flatMap((side) => layout.trays.map((place) => layout.area(side, place)));
  const [lengthwise, crosswise] = upright ? ["down", "across"] : ["across", "down"];
  const bar = layout.bar();
  const seam = upright ? `M0 ${centre(bar).y}h${whole.width}` : `M${centre(bar).x} 0v${whole.height}`;
  const gap = 105;
  const dashes = `${layout.across / 2 - gap / 2} ${gap}`;
  return [
    svg("rect", { ...whole, rx: 26, fill: "url(#wood)" }),
    svg("rect", { ...whole, rx: 26, class: "grain", fill: `url(#grain-${lengthwise})` }),
    svg("rect", { ...bar, fill: "url(#wood)" }),
    svg("rect", { ...bar, class: "grain", fill: `url(#grain-${crosswise})` }),
    svg("path", { d: seam, class: "seam", "stroke-dasharray": dashes }),
    svg("rect", { ...inset(whole, 2), rx: 24, class: "bevel" }),
    hinge(layout, 130),
    hinge(layout, layout.across - 130),
    ...felts.map((box) => svg("rect", { ...box, rx: 5, class: "felt" })),
    ...POINTS.map((point) => triangle(layout, point)),
    ...trays.map((box) => svg("rect", { ...box, rx: 9, class: "tray" })),
    ...felts.map((box) => svg("rect", { ...box, fill: "url(#lamp)" })),
    ...[...felts, ...trays].flatMap((box) => [svg("rect", { ...box, class: "nap" }), ...walls(box, 5)]),
    marquetry(layout),
    ...[BAR, ...layout.trays].map((place) => engraving(layout, place)),
  ];
}
