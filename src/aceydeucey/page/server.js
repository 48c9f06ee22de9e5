/** The application's host as the screens see it: who we are to it, the settings that it keeps, and messages both ways. */
import { randomHex } from "./hex.js";
import { Refusal } from "./transport/refusal.js";
import { UnsavedSettings } from "./transport/unsaved.js";

/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {Extract<Request, {content: Blob}>} Upload */
/** @typedef {import("./protocol.js").Answers} Answers */
/** @typedef {import("./transport/socket.js").SocketTransport | import("./transport/worker.js").WorkerTransport} Transport */
/** @typedef {import("./protocol.js").Message | {type: "lost", limit: string} | {type: "stranger"} | import("./transport/worker.js").WorkerStatus} Incoming */
/** @typedef {Omit<import("./protocol.js").Act, "type" | "id" | "table" | "seq">} Action */
/**
 * @typedef {{type: "act"} & Action | {type: "explain"} & import("./protocol.js").Gesture | {type: "finish"} | {type: "again"}} Turn
 * what is sent with the `table` and `seq` that it was chosen at
 */
/**
 * @typedef {object} Question one that waits for its answer
 * @property {Request} request
 * @property {(answer: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(fraction: number, soFar: any) => void} [onProgress]
 * @property {boolean} [sent] on the present connection
 * @property {boolean} [retried]
 */

/** Begins the id of a question, whose messages concern nobody but its asker. */
const QUESTION = "ask-";
/** These carry an id and are kept until they are answered. The server acts once on an id, however often it comes. */
const RESENT = ["act", "new", "again", "coach"];

class Server {
  /** Known from the first `welcome`, before which no screen is shown. */
  settings = /** @type {import("./protocol.js").Settings} */ ({});
  catalogue = /** @type {import("./protocol.js").Catalogue} */ ({});
  me = /** @type {import("./protocol.js").Me} */ ({});
  version = "";
  transport = /** @type {Transport} */ ({});

  /** @type {Map<string, Request>} */
  #unanswered = new Map();
  /** @type {Map<string, Question>} */
  #questions = new Map();
  /** The move list of the last view, which the next one continues. @type {import("./protocol.js").View["lines"]} */
  #lines = [];
  #unsaved = new UnsavedSettings();
  #news = new EventTarget();

  /** @param {new (hear: (message: Incoming) => void) => Transport} Kind */
  reachBy(Kind) {
    this.transport = new Kind((message) => this.#receive(message));
  }

  get connected() {
    return this.transport.isOpen;
  }

  get isGuest() {
    return this.me.role === "guest";
  }

  /** Whether another device can reach the board. */
  get isShared() {
    return this.me.reach !== "none";
  }

  /** @param {(message: Incoming) => void} listener @param {AbortSignal} [signal] ends the listening */
  listen(listener, signal) {
    this.#news.addEventListener("news", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** @param {Incoming} message */
  #receive(message) {
    const id = ("id" in message && message.id) || "";
    this.#unanswered.delete(id);
    this.#unsaved.answered(id);
    if (id.startsWith(QUESTION) || message.type === "answer") return this.#answer(id, message);
    if (message.type === "lost") {
      this.#retryQuestions();
      this.#unsaved.keep();
    }
    if (message.type === "sharing")
      Object.assign(this.me, { reach: message.reach, shared_from_page: message.shared_from_page });
    if (message.type === "welcome") {
      for (const question of this.#questions.values()) this.#put(question);
      this.catalogue = message.catalogue;
      this.settings = { ...message.settings, ...this.#unsaved.changes };
      if (this.#unsaved.any) this.transport.send(this.#unsaved.with({}));
      this.me = message.me;
      this.version = message.version;
    }
    if (message.type === "view") {
      this.#lines = [...this.#lines.slice(0, message.lines_kept), ...message.view.lines];
      message.view.lines = this.#lines;
    }
    if (message.type === "settings") this.settings = { ...this.settings, ...message.changes };
    this.#news.dispatchEvent(new CustomEvent("news", { detail: message }));
  }

  /** Returns the id that the answer will carry, if it has one. @param {Request} message */
  send(message) {
    const id = RESENT.includes(message.type) ? randomHex() : undefined;
    const sent = { ...message, id };
    // Of two taps on Play while the connection is down, one game is meant.
    if (message.type === "new") this.forget();
    if (id) this.#unanswered.set(id, sent);
    this.transport.send(sent);
    return id;
  }

  /** Settles once the game has begun or is refused, or there is no connection. @param {import("./protocol.js").GameOptions} setup */
  async newGame(setup) {
    const id = this.send({ type: "new", setup });
    while (id && this.connected && this.#unanswered.has(id))
      await new Promise((heard) => this.#news.addEventListener("news", heard, { once: true }));
  }

  resend() {
    for (const message of this.#unanswered.values()) this.transport.send(message);
  }

  /** Give up on what is unanswered. */
  forget() {
    this.#unanswered.clear();
  }

  /** @param {Partial<import("./protocol.js").Settings>} changes */
  remember(changes) {
    this.transport.send(this.#unsaved.with(changes));
    if (!this.connected) this.#unsaved.keep();
    this.#receive({ type: "settings", changes });
  }

  /**
   * Ask a question. A long one reports its progress, and aborting `signal` cancels it in the application too.
   * @template {keyof Answers} Type
   * @param {{type: Type} & Extract<Request, {type: Type}>} request
   * @param {AbortSignal} [signal] @param {(fraction: number, soFar: Answers[Type] | null) => void} [onProgress]
   * @returns {Promise<Answers[Type]>}
   */
  ask(request, signal, onProgress) {
    const id = QUESTION + randomHex();
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const question = { request: { ...request, id }, resolve, reject, onProgress };
      this.#questions.set(id, question);
      signal?.addEventListener("abort", () => this.#giveUp(id, signal.reason));
      this.#put(question);
    });
  }

  /** @param {Question} question */
  #put(question) {
    if (question.sent || !this.connected) return;
    question.sent = true;
    this.transport.send(question.request);
  }

  /** @param {string} id @param {Incoming} message */
  #answer(id, message) {
    const question = this.#questions.get(id);
    if (message.type === "progress") return question?.onProgress?.(message.fraction, message.value);
    this.#questions.delete(id);
    if (message.type === "answer") question?.resolve(message.value);
    if (message.type === "refused") question?.reject(new Refusal(message));
  }

  /** A phone's socket dies in its sleep, so a question is given one new connection before it fails. */
  #retryQuestions() {
    for (const [id, question] of this.#questions) {
      if (question.retried) this.#giveUp(id, new Refusal());
      else Object.assign(question, { sent: false, retried: true });
    }
  }

  /** @param {string} id @param {unknown} error */
  #giveUp(id, error) {
    this.#questions.get(id)?.reject(error);
    if (this.#questions.delete(id)) this.transport.send({ type: "cancel", request: id });
  }
}

export const server = new Server();
