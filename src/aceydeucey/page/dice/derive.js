/** How the dice follow from the seeds, as docs/dice.md lays down. It needs `crypto.subtle`. */
import { hex } from "../hex.js";

export const VERSION = 1;
/** The most values of a byte that 36 divides evenly. */
const EVEN = 252;

/** @param {string} text */
const bytes = (text) => new TextEncoder().encode(text);

/** @param {string} secret */
export const hashOf = async (secret) => hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes(secret))));

/** The first `count` pairs of dice. @param {string} secret @param {string} white @param {string} black @param {number} count */
export async function pairs(secret, white, black, count) {
  const key = await crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  /** @param {number} index @returns {Promise<number[]>} */
  async function pair(index, round = 0) {
    const message = bytes(`aceydeucey-dice:${VERSION}:${white}:${black}:${index}:${round}`);
    const byte = new Uint8Array(await crypto.subtle.sign("HMAC", key, message)).find((each) => each < EVEN);
    return byte === undefined ? pair(index, round + 1) : [Math.floor((byte % 36) / 6) + 1, (byte % 6) + 1];
  }
  return Promise.all(Array.from({ length: count }, (_, index) => pair(index)));
}
