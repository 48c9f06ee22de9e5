/** A line of chat, shown for a moment beside the name of whoever said it. */

import { h, loadStyles, unseen } from "../dom.js";
import { say } from "../labels/say.js";

const SHOWN_MS = 4000;
const MS_A_LETTER = 50;

/** @type {Record<NonNullable<import("../protocol.js").Say["reaction"]>, string>} */
export const REACTIONS = {
  hello: say("chat.hello"),
  "nice-throw": say("chat.niceThrow"),
  "well-played": say("chat.wellPlayed"),
  ouch: say("chat.ouch"),
  thanks: say("chat.thanks"),
  "good-game": say("chat.goodGame"),
};

/** @param {import("../protocol.js").ChatLine} line */
export const wordsOf = ({ text, reaction }) => (reaction ? REACTIONS[reaction] : text);

/** @param {HTMLElement} screen @param {import("../protocol.js").ChatLine} line @param {string} friend */
export async function showLine(screen, line, friend) {
  if (document.querySelector("dialog .chat")) return;
  await loadStyles("share");
  const who = line.mine ? "near" : "far";
  const name = screen.querySelector(`.player.${who}`)?.getBoundingClientRect();
  if (!name) return;
  if (!line.mine && !line.reaction) screen.classList.add("unread");
  screen.querySelector(`.bubble.${who}`)?.remove();
  const bubble = h("p", { class: `bubble ${who}`, role: !line.mine && "status" });
  const [isHigh, isLeft] = [name.top < innerHeight / 2, name.left < innerWidth / 3];
  bubble.style[isHigh ? "top" : "bottom"] = `${isHigh ? name.bottom : innerHeight - name.top}px`;
  bubble.style[isLeft ? "left" : "right"] = `${Math.max(6, isLeft ? name.left : innerWidth - name.right)}px`;
  screen.append(bubble);
  // A screen reader says only what changes in a region that it knows.
  setTimeout(() => bubble.append(unseen(`${line.mine ? say("play.you") : friend}: `), h("bdi", {}, wordsOf(line))), 50);
  setTimeout(() => bubble.remove(), SHOWN_MS + MS_A_LETTER * wordsOf(line).length);
}
