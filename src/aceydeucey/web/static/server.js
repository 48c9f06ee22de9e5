/** The line to the server. It reconnects by itself, and keeps the settings that the server sends. */

/** @typedef {import("./protocol.js").Incoming} Incoming */

const RETRY_MS = [200, 500, 1000, 2000];

class Server {
  /** Known from the first `welcome`, before which no screen is shown. */
  settings = /** @type {import("./protocol.js").Settings} */ ({});
  catalogue = /** @type {import("./protocol.js").Catalogue} */ ({});
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** @type {(message: Incoming) => void} */
  #listener = () => {};

  /** @param {(message: Incoming) => void} listener */
  connect(listener) {
    this.#listener = listener;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    this.#socket = socket;
    socket.addEventListener("message", ({ data }) => {
      /** @type {Incoming} */
      const message = JSON.parse(data);
      this.#failures = 0;
      if (message.type === "welcome") {
        this.catalogue = message.catalogue;
        this.settings = message.settings;
      }
      if (message.type === "settings") this.settings = { ...this.settings, ...message.changes };
      listener(message);
    });
    socket.addEventListener("close", () => {
      listener({ type: "lost" });
      setTimeout(() => this.connect(listener), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    });
  }

  get connected() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {import("./protocol.js").Outgoing} message */
  send(message) {
    if (this.connected) this.#socket?.send(JSON.stringify(message));
  }

  /** @param {Partial<import("./protocol.js").Settings>} changes */
  remember(changes) {
    this.settings = { ...this.settings, ...changes };
    this.send({ type: "settings", changes });
    this.#listener({ type: "settings", changes });
  }

  /** @param {string} path @returns {Promise<any>} */
  async read(path) {
    const response = await fetch(`/api/${path}`);
    const body = await response.json();
    if (!response.ok) throw new Error(body.detail);
    return body;
  }
}

export const server = new Server();
