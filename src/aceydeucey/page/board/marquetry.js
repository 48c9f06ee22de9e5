/** The inlay of the wooden board. It is in every case, and board.css shows it on that one. */
import { svg } from "../dom.js";
import { centre } from "./layout.js";
import { POINTS } from "./places.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Dot} Dot */

/** Many pieces of one wood, as one element. @param {string} wood @param {Dot[][]} shapes */
const pieces = (wood, shapes) =>
  svg("path", { class: wood, d: shapes.map((dots) => `M${dots.map(({ x, y }) => `${x} ${y}`).join("L")}z`).join("") });

/** @param {Dot} middle @param {number} rays @param {number} outer @param {number} inner @param {number} [turn] in rays */
const star = ({ x, y }, rays, outer, inner, turn = 0) =>
  Array.from({ length: 2 * rays }, (_, corner) => {
    const [angle, radius] = [((corner + 2 * turn) * Math.PI) / rays, corner % 2 ? inner : outer];
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });

/** @param {Layout} layout */
export function marquetry(layout) {
  const { near, pitch, pointLength, upright } = layout;
  /** @param {number} point @param {[depth: number, aside: number][]} corners */
  const onPoint = (point, ...corners) => corners.map(([depth, aside]) => layout.spot(near, point, depth, aside));
  const halves = POINTS.map((point) => onPoint(point, [0, 0], [pointLength, 0], [0, pitch / 2 - 3]));
  /** A leaf at the tip of each point. @param {number} size */
  const leaves = (size) =>
    POINTS.map((point) => {
      const tip = pointLength - 12;
      return onPoint(point, [tip - 2 * size, 0], [tip, size], [tip + 2 * size, 0], [tip, -size]);
    });
  const rosettes = layout.felts().map(centre);
  const studs = rosettes.flatMap(({ x, y }) =>
    [-2.3, -1.7, -1.1, 1.1, 1.7, 2.3].map((far) => (upright ? { x, y: y + far * pitch } : { x: x + far * pitch, y })),
  );
  /** @param {number} rays @param {number} outer @param {number} inner */
  const rings = (rays, outer, inner, turn = 0) => rosettes.map((middle) => star(middle, rays, outer, inner, turn));
  const borders = layout.felts().flatMap(({ x, y, width, height }) => {
    const box = { x: x - 4, y: y - 4, width: width + 8, height: height + 8, class: "stringing" };
    return [svg("rect", box), svg("rect", box)];
  });
  return svg(
    "g",
    { class: "marquetry" },
    pieces("veneer", halves),
    pieces("ebony", [...leaves(12), ...rings(12, 66, 66), ...studs.map((at) => star(at, 4, 24, 10))]),
    pieces("pearl", [...leaves(7), ...rings(12, 62, 44), ...studs.map((at) => star(at, 4, 15, 6))]),
    pieces("rosewood", rings(12, 48, 34, 0.5)),
    pieces("ebony", rings(8, 34, 26)),
    pieces("pearl", rings(8, 29, 14)),
    pieces("rosewood", rings(4, 9, 9)),
    ...borders,
  );
}
