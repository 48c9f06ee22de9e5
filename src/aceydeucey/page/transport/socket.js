/** The socket to the server. It finds out when it has died, as a sleeping phone's does, and connects again. */
import { enter, upload, withKey } from "./http.js";
import { Refusal, tooLarge } from "./refusal.js";

/** @typedef {import("../server.js").Incoming} Incoming */

const RETRY_MS = [200, 500, 1000, 2000];
const RETRY_AT_LIMIT_MS = 10_000;
const PING_MS = 20_000;
/** A silence as long as this earns a ping, and one as long again ends the connection. */
const PATIENCE_MS = 4000;
const CONNECTING_MS = 15_000;
/** The server closes the socket on a frame much larger than this. */
const LONGEST_TEXT = 16_000;
const REVOKED = 4401;
const AT_LIMIT = 4429;

export class SocketTransport {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Aborted to disown an attempt, whose socket may take minutes to close. */
  #attempt = new AbortController();
  #failures = 0;
  #timer = 0;
  /** @type {"closed" | "connecting" | "quiet" | "expecting" | "pinged" | "resting"} */
  #state = "closed";
  /** @type {Map<string | null | undefined, AbortController>} */
  #uploads = new Map();
  #hear;

  /** @param {(message: Incoming) => void} hear */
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
      await enter(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) return this.#lose();
      if (error.kind !== "stranger") return this.#lose(error.kind === "limit" ? error.message : "");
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

  /** @param {import("../protocol.js").Request} request */
  send(request) {
    if ("content" in request) return void this.#upload(request);
    if (request.type === "cancel") this.#uploads.get(request.request)?.abort();
    if (!this.isOpen) return;
    const text = JSON.stringify(request);
    if (text.length > LONGEST_TEXT) return this.#refuse(request.id, tooLarge());
    this.#socket?.send(text);
    if (this.#state === "quiet") this.#wait("expecting", PATIENCE_MS, () => this.#ping());
  }

  /** @param {import("../server.js").Upload} request */
  async #upload(request) {
    if (this.#uploads.has(request.id)) return;
    const work = new AbortController();
    this.#uploads.set(request.id, work);
    const failure = await upload(request, work.signal, this.#hear).catch((error) => error);
    this.#uploads.delete(request.id);
    // This comes too late to count, unless the stream ended without its answer.
    this.#refuse(request.id, failure instanceof Refusal ? failure : new Refusal());
  }

  /** @param {string | null | undefined} id @param {Refusal} refusal */
  #refuse(id, { kind, message }) {
    this.#hear({ type: "refused", id: id ?? null, kind, reason: message });
  }

  /** @param {"connecting" | "quiet" | "expecting" | "pinged" | "resting"} state @param {number} ms @param {() => void} then */
  #wait(state, ms, then) {
    clearTimeout(this.#timer);
    this.#state = state;
    this.#timer = setTimeout(then, ms);
  }

  /** @param {Incoming} message */
  #receive(message) {
    this.#failures = 0;
    this.#wait("quiet", PING_MS, () => this.#ping());
    this.#hear(message);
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
