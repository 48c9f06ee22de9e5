/** Changes to the settings that the host has not yet confirmed. They outlast a lost connection, and a reload. */
import { randomHex } from "../hex.js";
import { keep, recall } from "../site/local.js";

/** @typedef {Partial<import("../protocol.js").Settings>} Changes */

export class UnsavedSettings {
  /** @type {Changes} */
  changes = recall("unsaved settings") ?? {};
  #id = "";

  /** Returns the request that saves them all. @param {Changes} more @returns {import("../protocol.js").Request} */
  with(more) {
    this.changes = { ...this.changes, ...more };
    this.#id = randomHex();
    return { type: "settings", changes: this.changes, id: this.#id };
  }

  get any() {
    return Object.keys(this.changes).length > 0;
  }

  /** For when there is no connection. */
  keep() {
    if (this.any) keep("unsaved settings", this.changes);
  }

  /** @param {string} id of an answer or a refusal */
  answered(id) {
    if (!id || id !== this.#id) return;
    this.changes = {};
    keep("unsaved settings", null);
  }
}
