/** The turn strip: the whole chain of a turn, with what is used, what is to come and what was lost. */

import { die } from "../board/die.js";
import { h, unseen } from "../dom.js";
import { say } from "../labels/say.js";

/** @typedef {import("../protocol.js").StageView} Link */

const CAPTIONS = {
  thrown: say("strip.throw"),
  named: say("strip.named"),
  complement: say("strip.complement"),
  name: "",
  again: "",
};
const WORDS = { name: say("strip.name"), again: say("common.throwAgain") };
const STATES = { done: say("strip.done"), now: say("strip.now"), next: say("strip.toCome"), lost: say("strip.lost") };
const DIE_STATES = { used: say("strip.used"), lost: say("strip.lost") };

/** @param {Link} link @param {import("../protocol.js").Side} side @param {string} [thrower] */
function drawLink({ kind, state, dice }, side, thrower) {
  const caption = kind === "thrown" && thrower ? h("bdi", {}, thrower) : CAPTIONS[kind];
  const faces = dice.map(({ face, state }) => die(face, side, state));
  const body =
    kind === "name" || kind === "again"
      ? h("span", { class: "word" }, WORDS[kind])
      : h("span", { class: "dice" }, ...(dice.length ? faces : [h("span", { class: "unknown" }, "? ? ? ?")]));
  const spoken = dice.map(({ face, state }) => (state === "ready" ? face : `${face} ${DIE_STATES[state]}`)).join(", ");
  return h(
    "li",
    { class: `link ${state}`, "data-kind": kind, "aria-current": state === "now" && "step" },
    body,
    caption && h("span", { class: "caption" }, caption),
    unseen(` ${spoken} (${STATES[state]})`),
  );
}

/**
 * @param {Link[]} chain @param {import("../protocol.js").Side} side
 * @param {string} [thrower] named under the throw, since it stays in view when the turn has passed
 */
export const drawStrip = (chain, side, thrower) =>
  h(
    "ol",
    { class: "strip", "aria-label": say("strip.theTurn") },
    ...chain.map((link) => drawLink(link, side, thrower)),
  );
