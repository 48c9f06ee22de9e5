/** Asking the server's routes. A refusal becomes an Error, in the server's words. */

export class Refusal extends Error {
  /** @param {string} reason @param {number} status 0 if there was no answer */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

const UNREACHABLE = "The server cannot be reached just now.";
/** @type {Record<number, string>} */
const UNEXPLAINED = { 413: "That is too large to send.", 500: "The server met a fault of its own." };

/** On loopback the server gives the page half of its token to keep, since a cookie goes to every port. */
const KEY = "aceydeucey.key.1";
/** Stands in for storage where the browser denies it. */
let key = "";

/** Every address of a route or the socket goes through this. @param {string} path */
export function withKey(path) {
  try {
    key = localStorage.getItem(KEY) ?? key;
  } catch {}
  return key ? `${path}${path.includes("?") ? "&" : "?"}key=${key}` : path;
}

/** @param {string | null} given */
function keepKey(given) {
  if (given === null) return;
  key = given;
  try {
    localStorage.setItem(KEY, key);
  } catch {}
}

/** @param {string} method @param {string} path @param {object | Blob} [body] @param {AbortSignal} [signal] */
export async function request(method, path, body, signal) {
  const asJson = body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const content = body instanceof Blob ? { body } : asJson;
  const response = await fetch(withKey(`/api/${path}`), { method, signal, ...content }).catch(() => {
    throw new Refusal(UNREACHABLE, 0);
  });
  keepKey(response.headers.get("Aceydeucey-Key"));
  if (response.ok) return response;
  // A proxy answers in HTML.
  const { detail } = await response.json().catch(() => ({}));
  throw new Refusal(detail ?? UNEXPLAINED[response.status] ?? UNREACHABLE, response.status);
}

/** @param {string} path @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<any>} */
export const post = async (path, body, signal) => (await request("POST", path, body, signal)).json();

/** Unlike `crypto.randomUUID`, this works on plain HTTP. */
export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Uint8Array} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
