/** The winning chance over a game. It is a slider too: a press or an arrow key picks a decision. */

import { h, percent, svg } from "../dom.js";
import { say } from "../labels/say.js";

const RADII = { doubtful: 3.5, mistake: 5, blunder: 7 };

/**
 * @param {import("../protocol.js").GameReview} review @param {import("../protocol.js").Side} side whose chance is drawn
 * @param {(index: number) => void} onPick
 */
export function graph({ start_win, moments }, side, onPick) {
  const chances = [start_win, ...moments.map(({ white_wins }) => white_wins)].map((p) => (side === "w" ? p : 1 - p));
  const dots = chances.map((chance, index) => ({ x: (100 * index) / moments.length, y: 100 * (1 - chance) }));
  const line = dots.map(({ x, y }) => `${x},${y}`).join(" ");
  const area = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    svg("path", { class: "even", d: "M0 50H100" }),
    svg("polyline", { points: line }),
  );
  const marks = moments.map(({ made: { mark }, side: by }, index) => {
    const { x, y } = dots[index + 1];
    return (
      mark &&
      svg("circle", { class: `${mark} ${by === side ? "" : "theirs"}`, cx: `${x}%`, cy: `${y}%`, r: RADII[mark] })
    );
  });
  const cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  const slider = h("input", { type: "range", min: 0, max: moments.length, "aria-label": say("review.move") });
  slider.addEventListener("input", () => onPick(Math.max(0, slider.valueAsNumber - 1)));
  return {
    element: h("div", { class: "graph" }, svg("svg", { "aria-hidden": "true" }, area, cursor, ...marks), slider),
    /** @param {number} index */
    point(index) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${dots[index + 1].x}%`);
      slider.valueAsNumber = index + 1;
      slider.ariaValueText = say("review.moveToWin", {
        line: moments[index].line,
        chance: percent(chances[index + 1]),
      });
      return chances[index + 1];
    },
  };
}
