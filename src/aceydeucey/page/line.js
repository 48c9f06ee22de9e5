/** The socket to the server. It finds out when it has died, as a sleeping phone's does, and connects again. */
import { post, Refusal, withKey } from "./api.js";

const RETRY_MS = [200, 500, 1000, 2000];
const RETRY_AT_LIMIT_MS = 10_000;
const PING_MS = 20_000;
/** A silence as long as this earns a ping, and one as long again ends the connection. */
const PATIENCE_MS = 4000;
const CONNECTING_MS = 15_000;
const REVOKED = 4401;
const AT_LIMIT = 4429;

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Aborted to disown an attempt, whose socket may take minutes to close. */
  #attempt = new AbortController();
  #failures = 0;
  #timer = 0;
  /** @type {"closed" | "connecting" | "quiet" | "expecting" | "pinged" | "resting"} */
  #state = "closed";
  #hear;

  /** @param {(message: import("./protocol.js").Incoming) => void} hear */
  constructor(hear) {
    this.#hear = hear;
    const wake = () => {
      if (document.hidden) return;
      if (this.#state === "resting") this.open();
      else if (this.#state === "quiet" || this.#state === "expecting") this.#ping();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  async open() {
    this.close();
    const { signal } = this.#attempt;
    this.#wait("connecting", CONNECTING_MS, () => this.#lose());
    try {
      // A refused handshake tells a page nothing, so ask first.
      await post("enter", undefined, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) return this.#lose();
      if (error.status !== 401) return this.#lose(error.status === 429 ? error.message : "");
      this.close();
      return this.#hear({ type: "stranger" });
    }
    if (signal.aborted) return;
    this.#socket = new WebSocket(withKey(`${location.origin.replace("http", "ws")}/socket`));
    this.#socket.addEventListener("message", ({ data }) => this.#receive(JSON.parse(data)), { signal });
    this.#socket.addEventListener("close", (event) => this.#closed(event), { signal });
  }

  close() {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#socket?.close();
    this.#socket = undefined;
    clearTimeout(this.#timer);
    this.#state = "closed";
  }

  /** @param {import("./protocol.js").Outgoing} message */
  send(message) {
    if (!this.isOpen) return;
    this.#socket?.send(JSON.stringify(message));
    if (this.#state === "quiet") this.#wait("expecting", PATIENCE_MS, () => this.#ping());
  }

  /** @param {"connecting" | "quiet" | "expecting" | "pinged" | "resting"} state @param {number} ms @param {() => void} then */
  #wait(state, ms, then) {
    clearTimeout(this.#timer);
    this.#state = state;
    this.#timer = setTimeout(then, ms);
  }

  /** @param {import("./protocol.js").Incoming} message */
  #receive(message) {
    this.#failures = 0;
    this.#wait("quiet", PING_MS, () => this.#ping());
    if (message.type !== "pong") this.#hear(message);
  }

  #ping() {
    this.#wait("pinged", PATIENCE_MS, () => this.#lose());
    this.send({ type: "ping" });
  }

  /** @param {CloseEvent} event */
  #closed({ code, reason }) {
    if (code === REVOKED) location.replace("/");
    else this.#lose(code === AT_LIMIT ? reason : "");
  }

  /** @param {string} [limit] the limit that the server named, if it turned us away */
  #lose(limit = "") {
    this.close();
    const pause = limit ? RETRY_AT_LIMIT_MS : RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#wait("resting", pause, () => this.open());
    this.#hear({ type: "lost", limit });
  }
}
