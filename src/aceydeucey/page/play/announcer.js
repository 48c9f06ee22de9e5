/** What a screen reader is told of the game. */

import { h } from "../dom.js";
import { say } from "../labels/say-first.js";

const KEPT = 12;

export class Announcer {
  element = h("div", { class: "unseen", role: "log", "aria-label": say("play.whatHasHappened") });
  #tip = "";

  /** @param {string} [text] */
  say(text) {
    if (text) this.element.append(h("p", {}, text));
    if (this.element.childElementCount > KEPT) this.element.firstChild?.remove();
  }

  clear() {
    this.element.replaceChildren();
  }

  /** @param {string} tip the one on show, which is said once */
  sayTip(tip) {
    if (tip !== this.#tip) this.say(tip);
    this.#tip = tip;
  }

  /** @param {import("../server.js").Incoming} message @param {import("../protocol.js").View} [before] */
  report(message, before) {
    if (message.type === "view") {
      const { table, game } = message.view;
      const lesson = message.view.lesson?.text;
      if (table !== before?.table || game !== before.game || message.view.lesson?.chapter !== before.lesson?.chapter)
        this.clear();
      for (const beat of message.beats) this.say(beat.say);
      if (lesson !== before?.lesson?.text) this.say(lesson);
    } else if (message.type === "refused") this.say(message.reason);
    else if (message.type === "presence" && message.table === before?.table && before.friend)
      this.say(say(message.connected ? "play.friendHere" : "play.friendAway", { name: before.friend.name }));
  }
}
