/** The server as the screens see it: who we are to it, the settings that it keeps, and messages both ways. */
import { randomHex, request } from "./api.js";
import { Line } from "./line.js";

/** @typedef {import("./protocol.js").Incoming} Incoming */
/** @typedef {import("./protocol.js").Outgoing} Outgoing */

/** These carry an id and are kept until they are answered. The server acts once on an id, however often it comes. */
const RESENT = ["act", "new", "again", "coach"];

class Server {
  /** Known from the first `welcome`, before which no screen is shown. */
  settings = /** @type {import("./protocol.js").Settings} */ ({});
  catalogue = /** @type {import("./protocol.js").Catalogue} */ ({});
  me = /** @type {import("./protocol.js").Me} */ ({});
  line = new Line((message) => this.#receive(message));

  /** @type {Map<string, Outgoing>} */
  #unanswered = new Map();
  /** The move list of the last view, which the next one continues. @type {import("./protocol.js").View["lines"]} */
  #lines = [];
  #news = new EventTarget();

  get connected() {
    return this.line.isOpen;
  }

  get isGuest() {
    return this.me.role === "guest";
  }

  /** @param {(message: Incoming) => void} listener @param {AbortSignal} [signal] ends the listening */
  listen(listener, signal) {
    this.#news.addEventListener("news", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** @param {Incoming} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.catalogue = message.catalogue;
      this.settings = message.settings;
      this.me = message.me;
    }
    if (message.type === "view") {
      this.#lines = [...this.#lines.slice(0, message.lines_kept), ...message.view.lines];
      message.view.lines = this.#lines;
    }
    if (message.type === "settings") this.settings = { ...this.settings, ...message.changes };
    if ("id" in message && message.id) this.#unanswered.delete(message.id);
    // A message past a limit is refused unread.
    else if (message.type === "refused") this.forget();
    this.#news.dispatchEvent(new CustomEvent("news", { detail: message }));
  }

  /** Returns the id that the answer will carry, if it has one. @param {Outgoing} message */
  send(message) {
    const id = RESENT.includes(message.type) ? randomHex() : undefined;
    const sent = { ...message, id };
    // Of two taps on Play while the line is down, one game is meant.
    if (message.type === "new") this.forget();
    if (id) this.#unanswered.set(id, sent);
    this.line.send(sent);
    return id;
  }

  resend() {
    for (const message of this.#unanswered.values()) this.line.send(message);
  }

  /** Give up on what is unanswered. */
  forget() {
    this.#unanswered.clear();
  }

  /** @param {Partial<import("./protocol.js").Settings>} changes */
  remember(changes) {
    this.send({ type: "settings", changes });
    this.#receive({ type: "settings", changes });
  }

  /** @param {string} path @returns {Promise<any>} */
  async read(path) {
    return (await request("GET", path)).json();
  }
}

export const server = new Server();
