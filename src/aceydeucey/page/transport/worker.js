/**
 * The static site's way to the application, which runs in a Web Worker. Python takes seconds to start, so until then
 * this greets the page itself, shows the last position, and holds the requests back.
 */
import { expectedWelcome, lastView, noteForNextVisit } from "../site/last-screen.js";
import { storageName } from "../site/local.js";
import { scriptAddress } from "../site/scripts.js";

/** @typedef {import("../protocol.js").Request} Request */
/** @typedef {import("../worker/main.js").Failure} Failure */
/**
 * @typedef {object} WorkerStatus
 * @property {"worker"} type
 * @property {number} loaded the share of Python and the engine that has come
 * @property {boolean} awaited whether the player is waiting for Python to start
 * @property {"stored" | "unstored"} [opened] once requests are answered: whether the browser stores the games
 * @property {Failure} [failure]
 * @property {string} [detail] the browser's own words for it
 */

/** The smallest module with a vector instruction, which the engine needs. */
const VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
const isSupported = () => globalThis.DecompressionStream && globalThis.WebAssembly?.validate(new Uint8Array(VECTORS));

export class WorkerTransport {
  isOpen = true;
  /** @type {WorkerStatus} */
  #status = { type: "worker", loaded: 0, awaited: false };
  /** @type {Worker | undefined} */
  #worker;
  #running = false;
  /** @type {Request[]} */
  #held = [];
  /** The greeting that the page has had, as JSON. */
  #welcome = "";
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  #hear;

  /** @param {(message: import("../server.js").Incoming) => void} hear */
  constructor(hear) {
    this.#hear = hear;
  }

  /** Start Python, or after a failed download try again. */
  async open() {
    if (this.#running) return;
    if (!isSupported()) return queueMicrotask(() => this.#report({ failure: "unsupported" }));
    this.#running = true;
    this.#takeOver();
    // On a slow line, Python's megabytes would hold the first screen up.
    const welcome = await expectedWelcome().catch(() => undefined);
    if (!this.#running) return;
    this.#worker = new Worker(scriptAddress("worker"), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    // A script that could not be fetched gives an event with no message.
    this.#worker.onerror = ({ message }) =>
      this.#report({ failure: message ? "crashed" : "download", detail: message });
    this.#worker.postMessage({ open: storageName });
    this.#report({ failure: undefined });
    if (welcome && !this.#welcome) this.#greet(welcome);
  }

  close() {
    this.#worker?.terminate();
    this.#running = false;
  }

  /** @param {Request} request */
  send(request) {
    noteForNextVisit(request);
    if (!this.#status.opened) return this.#hold(request);
    const { content, ...fields } = { content: undefined, ...request };
    this.#worker?.postMessage({ request: JSON.stringify(fields), content });
  }

  /** @param {Request} request */
  #hold(request) {
    // Of two taps on Play, one game is meant.
    this.#held = [...this.#held.filter(({ type }) => type !== "new" || request.type !== "new"), request];
    const view = request.type === "open" && !this.#held.some(({ type }) => type === "act") && lastView(request.table);
    if (view)
      queueMicrotask(() => this.#hear({ type: "view", view, beats: [], lines_kept: 0, reply: false, id: null }));
    else if (request.type !== "leave" && request.type !== "settings") this.#report({ awaited: true });
  }

  /** The newest tab has the games. */
  #takeOver() {
    this.#tabs ??= new BroadcastChannel(storageName);
    this.#tabs.onmessage = () => this.#report({ failure: "elsewhere" });
    this.#tabs.postMessage("open");
  }

  /** @param {import("../worker/main.js").FromWorker} news */
  #receive(news) {
    if (!("message" in news)) {
      this.#report(news);
      if ("opened" in news) for (const request of this.#held.splice(0)) this.send(request);
      return;
    }
    const message = JSON.parse(news.message);
    noteForNextVisit(message);
    if (message.type === "welcome") this.#greet(message);
    else this.#hear(message);
  }

  /** A second greeting makes the page start over, so it has one only if the first was wrong. @param {import("../protocol.js").Welcome} welcome */
  #greet(welcome) {
    if (this.#welcome === JSON.stringify(welcome)) return;
    this.#welcome = JSON.stringify(welcome);
    this.#hear(welcome);
  }

  /** @param {Partial<WorkerStatus>} changes */
  #report(changes) {
    if (changes.failure) this.close();
    this.#status = { ...this.#status, ...changes };
    this.#hear(this.#status);
  }
}
