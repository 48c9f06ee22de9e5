/** What is drawn over the checkers: numbers, counts, the cube, what can move where, and what has moved. */
import { svg } from "../dom.js";
import { BAR, facing, isPoint, OFF, other, PLACES, POINTS, RESERVE, SIDES } from "./places.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Dot} Dot */
/** @typedef {import("./board.js").BoardState} BoardState */

/** @param {Dot} dot @param {string} kind @param {(SVGElement | false)[]} parts */
const mark = ({ x, y }, kind, ...parts) => svg("g", { class: kind, transform: `translate(${x} ${y})` }, ...parts);

/** @param {string | number} words */
const text = (words) => svg("text", {}, String(words));

/** @param {Layout} layout @param {BoardState} state */
export function drawLabels(layout, { checkers, side, cube }) {
  const numbers = POINTS.map((point) => mark(layout.number(side, point), "number", text(point)));
  // A reserve that is not empty has its count on its top checker.
  const tallies = SIDES.flatMap((owner) =>
    (checkers[owner][RESERVE] ? [OFF] : layout.trays).map((place) => {
      const end = layout.spot(owner, place, layout.column(owner, place).length - 30);
      return mark(end, "tally", text(checkers[owner][place]));
    }),
  );
  const face = svg("rect", { x: -42, y: -42, width: 84, height: 84, rx: 15 });
  return [...numbers, ...tallies, cube && mark(layout.cube(cube.owner), "cube", face, text(cube.value))];
}

/** A dot on each checker that arrived, and a ring where each one left. @param {Layout} layout @param {BoardState} state */
export function drawTrail(layout, { checkers, trail }) {
  if (!trail) return [];
  const { side, moves } = trail;
  return PLACES.flatMap((place) => {
    const count = checkers[side][place];
    const gain = moves.filter(({ to }) => to === place).length - moves.filter(({ from }) => from === place).length;
    const length = Math.min(Math.abs(gain), gain > 0 ? count : 4);
    return Array.from({ length }, (_, nth) => {
      if (gain < 0) {
        const hit = isPoint(place) && checkers[other(side)][facing(place)] > 0;
        // The reserve's checkers overlap, so a ring shows there only once it is empty.
        const covered = hit || count + nth > (place === RESERVE ? 0 : 4);
        const dot = layout.slot(side, place, count + nth, place === BAR ? count + length : 5);
        return !covered && mark(dot, "left", svg("circle", { r: 40 }));
      }
      const dot = layout.slot(side, place, count - 1 - nth, count);
      if (count > 5 && place !== OFF) return nth === 0 && mark(dot, `arrived ring ${side}`, svg("circle", { r: 35 }));
      return mark(dot, `arrived ${side}`, svg("circle", { r: place === OFF ? 6 : 11 }));
    });
  });
}

/** Where the next checker of the moving side would come to rest. @param {Layout} layout @param {BoardState} state @param {number} place */
function landingSpot(layout, { checkers, side }, place) {
  const count = checkers[side][place];
  return place === OFF ? layout.spot(side, OFF, 210) : layout.slot(side, place, count, count + 1);
}

/** @param {Layout} layout @param {BoardState} state @param {import("./board.js").Grip} grip */
export function drawChoices(layout, state, { chosen, hovered, carrying, held, over }) {
  const { checkers, side, landings, alike } = state;
  const source = chosen ?? hovered;
  const rings = [...landings.keys()].map((place) => {
    const count = checkers[side][place];
    const top = layout.slot(side, place, count - 1, count);
    const ring = [svg("circle", { r: 48, class: "under" }), svg("circle", { r: 48 })];
    return !carrying && mark(top, place === source ? "movable chosen" : "movable", ...ring);
  });
  const reachable = (source !== null && landings.get(source)) || [];
  const targets = reachable.map(({ to, label, hit }, index) => {
    const many = held && index === 0 && source !== null && alike.get(source);
    const kind = ["landing", hit && "hit", (to === over || many) && "over", chosen === null && "faint"];
    const words = many ? `×${many}` : label;
    const disc = svg("circle", { r: 44 });
    return mark(landingSpot(layout, state, to), kind.filter(Boolean).join(" "), disc, text(words));
  });
  return [...rings, ...targets];
}

/** Moves as arrows, for diagrams and for showing a play. @param {Layout} layout @param {BoardState} state */
export function drawArrows(layout, { checkers, side, arrows }) {
  const counts = [...checkers[side]];
  return arrows.map(({ from, to }) => {
    const tail = layout.slot(side, from, Math.max(0, counts[from] - 1), Math.max(counts[from], checkers[side][from]));
    const head = layout.slot(side, to, counts[to], counts[to] + 1);
    counts[from] -= 1;
    counts[to] += 1;
    const length = Math.hypot(head.x - tail.x, head.y - tail.y);
    const angle = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
    return svg("path", {
      class: "arrow",
      d: `M30 -8H${length - 46}V-25L${length} 0L${length - 46} 25V8H30Z`,
      transform: `translate(${tail.x} ${tail.y}) rotate(${angle})`,
    });
  });
}
