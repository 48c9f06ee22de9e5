/** The message that floats over every screen. */

import { button, fill, h, reasonFor, squareButton } from "./dom.js";
import { say } from "./labels/say-first.js";
import { shielded } from "./taps.js";

const NOTICE_MS = 6000;
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let timer = 0;

/** Show something until the next notice, or with nothing, clear it. @param {import("./dom.js").Child[]} children */
export function pin(...children) {
  clearTimeout(timer);
  // A screen reader would say it again.
  if (notice.textContent !== children[0]) fill(notice, ...children);
}

/** @param {string} text */
export function tell(text) {
  pin(text);
  timer = setTimeout(pin, NOTICE_MS);
}

/** @param {boolean} [dropped] whether the player has just tried to do something */
export function tellLost(dropped = false) {
  const lostMove = say("page.lostMove");
  pin(dropped || notice.textContent === lostMove ? lostMove : say("page.lost"));
}

/** @param {unknown} error */
export const tellError = (error) => tell(reasonFor(error));

/** News that stays until it is acted on or put away. @param {string} text @param {string} label @param {() => void} act */
export function offer(text, label, act) {
  const accept = () => {
    pin();
    act();
  };
  pin(
    h("span", {}, text),
    button(label, accept),
    squareButton(say("common.notNow"), "close", () => pin(), ""),
  );
  shielded(notice);
}

/** Put an offer away, unless another notice has taken its place. @param {string} text */
export function withdraw(text) {
  if (notice.firstChild?.textContent === text) pin();
}

/** A way back from what has just happened, which goes away by itself. @type {typeof offer} */
export function offerBriefly(text, label, act) {
  offer(text, label, act);
  timer = setTimeout(pin, 1.5 * NOTICE_MS);
}
