/** A piece of advice on the page: its words, the comparison that it rests on, and a diagram. */
import { unbroken } from "../coach/plays.js";
import { h } from "../dom.js";
import { counted, measured, wholePercent } from "./figures.js";
import { Diagram, oneOf } from "./parts.js";

/** @typedef {import("./figures.js").Claim} Claim */

const DIGITS = 3;
/** @type {Record<string, string>} */
const CUBE_CAPTIONS = {
  "-": "You are to throw, and playing on gains ",
  double: "You are to throw, and doubling gains ",
  take: "Black doubles, and taking gains ",
  drop: "Black doubles, and dropping gains ",
};

/** @param {Claim} claim */
export function evidence({ situation, better, worse, gain, holds, agreed }, unit = "points", digits = DIGITS) {
  const basis = gain?.games ? `${counted(gain.games)} positions.` : gain && "Exact.";
  const share = gain && agreed !== undefined && ` The engine agrees in ${wholePercent(agreed / gain.games)}.`;
  return h(
    "div",
    { class: "evidence" },
    h("p", {}, `${situation}: `, h("b", {}, better), `, against ${worse}.`),
    h("p", { class: "gain" }, gain && h("span", {}, measured(gain, digits), ` ${unit}`), h("small", {}, basis, share)),
    !holds && h("p", { class: "problem" }, "These figures do not bear this advice out."),
  );
}

/** @param {string} title @param {NonNullable<Claim["example"]>} example */
function shown(title, { position, win, choices, gain }) {
  const moving = position.dice.length > 0;
  const caption = moving ? "Here the advice gains " : `You win ${wholePercent(win)}. ${CUBE_CAPTIONS[choices[0].text]}`;
  const diagram = new Diagram(`An example: ${title}`, caption, measured(gain, DIGITS)).show(position);
  if (!moving) return h("div", { class: "example" }, diagram.element);
  const options = oneOf(
    choices,
    ({ text }, index) => [h("span", { class: "standing" }, index ? "Not" : "Play"), h("span", {}, ...unbroken(text))],
    ({ moves }) => diagram.show(position, { arrows: moves }),
  );
  return h("div", { class: "example" }, diagram.element, h("div", { class: "either" }, ...options));
}

/** @param {string} title @param {string} text @param {Node} proof @param {Node | null | undefined} picture */
export const card = (title, text, proof, picture) =>
  h("article", { class: "panel" }, h("div", {}, h("h3", {}, title), h("p", {}, text)), proof, picture);

/** @param {Claim} claim @param {string} title @param {string} text */
export const advice = (claim, title, text) =>
  card(title, text, evidence(claim), claim.example && shown(title, claim.example));
