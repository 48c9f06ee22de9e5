/** What happens next: for a reason's two plays, the 21 throws side by side, and the best play of the one chosen. */

import { Board } from "../board/board.js";
import { die } from "../board/die.js";
import { SIDE_NAMES } from "../board/places.js";
import { fill, h, hundredths, loadStyles, percent, problem, unseen, withMinus } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSheet, whileOpen } from "../sheet.js";

/** @typedef {import("../protocol.js").Replies} Replies */
/** @typedef {import("../protocol.js").Reply} Reply */
/** @typedef {import("../protocol.js").ComparedPlay} Play */
/** @typedef {{jacoby?: boolean, crawford?: boolean}} CubeRules a file's own, where they are not ours */

await loadStyles("replies");

/** A throw this far from the average, in single wins, has the full colour. */
const FULL_COLOUR = 0.4;

/** @param {number} chance */
const whole = (chance) => hundredths(chance, 0);

/** @param {Reply} reply */
const thrown = ({ dice }) => dice.join("\u2011").replace("2\u20111", "1\u20112");

class Comparison {
  #board = new Board(say("replies.board"));
  #caption = h("p", { class: "caption", role: "status" });
  #columns = h("div", { class: "both" });
  element = h("div", { class: "replies" }, h("div", {}, this.#board.element, this.#caption), this.#columns);
  #side;
  #average;

  /** @param {import("../protocol.js").Why} why @param {Replies} better @param {Replies} other */
  constructor(why, better, other) {
    this.#side = why.side;
    const averages = [better, other].filter(({ throws }) => throws.length).map(({ worth }) => worth);
    this.#average = averages.reduce((sum, worth) => sum + worth, 0) / averages.length;
    this.#board.set({ near: why.side, mirrored: server.settings.mirrored });
    fill(this.#columns, this.#column("better", why.better, better), this.#column("worse", why.other, other));
    this.#columns.querySelector("button")?.click();
  }

  /** @param {import("../dom.js").Attributes} attributes @param {() => void} show @param {import("../dom.js").Child[]} label */
  #choice(attributes, show, ...label) {
    const control = h("button", attributes, ...label);
    control.addEventListener("click", () => {
      for (const each of this.#columns.querySelectorAll("button")) each.ariaPressed = String(each === control);
      show();
    });
    return control;
  }

  /** @param {"better" | "worse"} kind @param {Play} play @param {Replies} replies */
  #column(kind, { text, marks, win }, replies) {
    const { checkers, cube, thrower, throws } = replies;
    const title = say(`replies.${kind}`);
    const showPlay = () => {
      this.#board.set({ checkers, cube, side: this.#side, arrows: [], marks });
      const next = !throws.length ? "replies.over" : thrower === this.#side ? "replies.again" : "replies.toThrow";
      fill(this.#caption, h("b", {}, `${title}: `), `${text}. `, say(next, { side: SIDE_NAMES[thrower] }));
    };
    const figure = say("replies.wins", { chance: percent(win) });
    return h(
      "div",
      { class: kind, role: "group", "aria-label": title },
      this.#choice({ class: "compared" }, showPlay, h("b", {}, title), " ", h("span", {}, figure)),
      h("div", { class: "grid" }, ...throws.map((reply) => this.#cell(replies, reply))),
    );
  }

  /** @param {Replies} replies @param {Reply} reply */
  #cell({ checkers, cube, thrower }, reply) {
    const { dice, text, arrows, hits, win, worth } = reply;
    const showReply = () => {
      this.#board.set({ checkers, cube, side: thrower, arrows, marks: [] });
      const played = arrows.length ? say("replies.plays", { play: text }) : say("replies.cannotMove");
      const after = say("replies.thenWins", { side: SIDE_NAMES[this.#side], chance: percent(win) });
      fill(this.#caption, h("b", {}, `${SIDE_NAMES[thrower]}, ${thrown(reply)}: `), `${played} ${after}`);
    };
    const lean = (worth - this.#average) / FULL_COLOUR;
    const cell = this.#choice(
      { class: lean < 0 ? "bad" : "good" },
      showReply,
      h("span", { class: "pair" }, ...dice.map((face) => die(face, thrower))),
      unseen(say(hits ? "replies.spokenHit" : "replies.spoken", { dice: thrown(reply), percent: whole(win) })),
      h("span", { "aria-hidden": "true" }, `${whole(win)}${hits ? "*" : ""}`),
    );
    cell.style.setProperty("--strength", String(Math.sqrt(Math.min(Math.abs(lean), 1))));
    return cell;
  }
}

/** @param {import("../protocol.js").Why} why @param {string} reason @param {CubeRules} cubeRules */
export async function openReplies(why, reason, cubeRules) {
  const body = h("div", { class: "waiting" }, h("p", { class: "soft" }, say("common.thinking")));
  const sheet = openSheet(say("replies.title"), [body]);
  sheet.classList.add("wide");
  const signal = whileOpen(sheet);
  /** @param {Play} play */
  const ask = ({ end }) => server.ask({ type: "replies", position: end, side: why.side, ...cubeRules }, signal);
  try {
    const { element } = new Comparison(why, await ask(why.better), await ask(why.other));
    const key = h("p", { class: "about" }, say("replies.key", { side: SIDE_NAMES[why.side] }));
    body.replaceWith(element, h("p", {}, withMinus(reason)), key);
  } catch (error) {
    if (!signal.aborted) fill(body, problem(error));
  }
}
