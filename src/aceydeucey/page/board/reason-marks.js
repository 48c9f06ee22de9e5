/** Marks on the places that one of the coach's reasons speaks of. */
import { svg } from "../dom.js";

const INSET = 5;

/** @param {import("./layout.js").Layout} layout @param {import("./board.js").BoardState} state */
export const drawReasonMarks = (layout, { side, marks }) =>
  marks.map(({ place, kind }) => {
    const { x, y, width, height } = layout.area(side, place, 48);
    const box = { x: x + INSET, y: y + INSET, width: width - 2 * INSET, height: height - 2 * INSET, rx: 30 };
    return svg("g", { class: `reason-mark ${kind}` }, svg("rect", { ...box, class: "under" }), svg("rect", box));
  });
