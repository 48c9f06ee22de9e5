/** A piece of advice on the page: its words, the comparison that it rests on, and a diagram. */

import { unbroken } from "../coach/plays.js";
import { h, percent } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { counted, measured } from "./figures.js";
import { Diagram, oneOf } from "./parts.js";

/** @typedef {import("./figures.js").Claim} Claim */

const DIGITS = 3;
const CUBE_CAPTIONS = /** @type {const} */ ({
  "-": "guide.waitGains",
  double: "guide.doubleGains",
  take: "guide.takeGains",
  drop: "guide.dropGains",
});

/** @param {Claim} claim */
export function evidence(
  { situation, better, worse, gain, holds, agreed },
  unit = say("guide.points"),
  digits = DIGITS,
) {
  const basis = gain?.games ? say("guide.positions", { games: counted(gain.games) }) : gain && say("guide.exact");
  const share =
    gain && agreed !== undefined && say("guide.theEngineAgreesIn", { share: percent(agreed / gain.games, 0) });
  return h(
    "div",
    { class: "evidence" },
    h("p", {}, ...sayWith("guide.comparison", { situation, better: h("b", {}, better), worse })),
    h(
      "p",
      { class: "gain" },
      gain && h("span", {}, measured(gain, digits), ` ${unit}`),
      h("small", {}, basis, " ", share),
    ),
    !holds && h("p", { class: "problem" }, say("guide.theseFiguresDoNot")),
  );
}

/** @param {string} title @param {NonNullable<Claim["example"]>} example */
function shown(title, { position, win, choices, gain }) {
  const moving = choices[0].moves.length > 0;
  const key = moving ? "guide.adviceGains" : CUBE_CAPTIONS[/** @type {keyof typeof CUBE_CAPTIONS} */ (choices[0].text)];
  const caption = sayWith(key, { win: percent(win, 0), gain: measured(gain, DIGITS) });
  const diagram = new Diagram(say("guide.anExample", { title }), ...caption).show(position);
  if (!moving) return h("div", { class: "example" }, diagram.element);
  const options = oneOf(
    choices,
    ({ text }, index) => [
      h("span", { class: "standing" }, index ? say("guide.not") : say("common.play")),
      h("span", {}, ...unbroken(text)),
    ],
    ({ moves }) => diagram.show(position, { arrows: moves }),
  );
  return h("div", { class: "example" }, diagram.element, h("div", { class: "either" }, ...options));
}

/** Make a part of the guide the one that links to a topic lead to. @param {string} topic @param {HTMLElement} part */
export function about(topic, part) {
  part.dataset.topic = topic;
  return part;
}

/** @param {string} topic @param {string} title @param {string} text @param {Node} proof @param {Node | null | undefined} picture */
export const card = (topic, title, text, proof, picture) =>
  about(
    topic,
    h("article", { class: "panel" }, h("div", {}, h("h3", { tabindex: -1 }, title), h("p", {}, text)), proof, picture),
  );

/** @param {Record<string, Claim>} claims @param {string} topic @param {string} title @param {string} text */
export function advice(claims, topic, title, text) {
  const { example } = claims[topic];
  return card(topic, title, text, evidence(claims[topic]), example && shown(title, example));
}
