/** The reason that the coach gives for an option, with the way to what happens next and to the guide. */

import { h, withMinus } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";

/** @param {import("../protocol.js").OptionView} option @param {import("./replies.js").CubeRules} [cubeRules] */
export function reasonOf({ reason, why }, cubeRules = {}) {
  const words = h("p", { class: "reason" }, withMinus(reason));
  if (!why) return words;
  const next = () => import("./replies.js").then(({ openReplies }) => openReplies(why, reason, cubeRules));
  const { topic } = why;
  const guide = topic && h("a", { href: `#/guide/${topic}` }, say("replies.guide", { topic: say(`topic.${topic}`) }));
  const replies = !server.isGuest && h("button", { onclick: next }, say("replies.title"));
  return h("div", {}, words, h("div", { class: "reason-links" }, replies, guide));
}
