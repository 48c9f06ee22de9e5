/** How the dice follow from the seeds, as docs/dice.md lays down. On plain HTTP a browser withholds its own hashes. */
import { hex } from "../hex.js";

export const VERSION = 1;
/** The most values of a byte that 36 divides evenly. */
const EVEN = 252;

const hashes = () => import("../vendor/noble-hashes.js");

/** @param {string} text */
const bytes = (text) => new TextEncoder().encode(text);

/** @param {string} secret */
export const hashOf = async (secret) => hex((await hashes()).sha256(bytes(secret)));

/** The first `count` pairs of dice. @param {string} secret @param {string} white @param {string} black @param {number} count */
export async function pairs(secret, white, black, count) {
  const { hmac, sha256 } = await hashes();
  /** @param {number} index @returns {number[]} */
  function pair(index, round = 0) {
    /** @type {Uint8Array} */
    const block = hmac(sha256, bytes(secret), bytes(`aceydeucey-dice:${VERSION}:${white}:${black}:${index}:${round}`));
    const byte = block.find((each) => each < EVEN);
    return byte === undefined ? pair(index, round + 1) : [Math.floor((byte % 36) / 6) + 1, (byte % 6) + 1];
  }
  return Array.from({ length: count }, (_, index) => pair(index));
}
