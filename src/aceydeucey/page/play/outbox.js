/** One message at a time: the one that is out, and the input that waits for its answer. */
import { tellLost } from "../notice.js";
import { server } from "../server.js";

export class Outbox {
  awaiting = false;
  /** Whether the last message was sent on the player's behalf. */
  unasked = false;
  /** The id that its answer will carry. Such a message outlives a lost connection. @type {string | undefined} */
  id;
  /** @type {(() => void)[]} */
  #inputs = [];

  /** Returns whether it went. @param {import("../protocol.js").Request} message @param {boolean} unasked */
  send(message, unasked) {
    if (!server.connected) {
      if (!unasked) tellLost(true);
      return false;
    }
    this.awaiting = true;
    this.unasked = unasked;
    this.id = server.send(message);
    return true;
  }

  /** Run an input now, or once the message before it is answered. @param {() => void} input */
  whenFree(input) {
    if (!server.connected) tellLost(true);
    else if (this.awaiting) this.#inputs.push(input);
    else input();
  }

  runInputs() {
    while (!this.awaiting && this.#inputs.length) this.#inputs.shift()?.();
  }

  dropInputs() {
    this.#inputs = [];
  }
}
