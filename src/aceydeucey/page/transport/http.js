/** The little that goes over HTTP: coming in, and uploads. */
import { Refusal, tooLarge } from "./refusal.js";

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

/** @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
async function post(path, body, signal) {
  const response = await fetch(withKey(`/api/${path}`), { method: "POST", body, signal }).catch(() => {
    throw new Refusal();
  });
  keepKey(response.headers.get("Aceydeucey-Key"));
  if (response.ok) return response;
  // A proxy answers in HTML.
  const refused = await response.json().catch(() => undefined);
  throw response.status === 413 ? tooLarge() : new Refusal(refused?.reason ? refused : undefined);
}

/** A new key is shown at once, so that the cookie can give up that half. @param {AbortSignal} signal */
export async function enter(signal) {
  const before = withKey("");
  await post("enter", undefined, signal);
  if (withKey("") !== before) await post("enter", undefined, signal);
}

/** @param {import("../protocol.js").LinkToken} link @returns {Promise<import("../protocol.js").LinkPreview>} */
export const lookAtLink = async (link) => (await post("links/look", JSON.stringify(link))).json();

/** @param {import("../protocol.js").LinkUse} link @returns {Promise<import("../protocol.js").Arrived>} */
export const followLink = async (link) => (await post("links/use", JSON.stringify(link))).json();

/**
 * A file is too large for the socket, so it has a request of its own, answered by the same messages.
 * @param {import("../server.js").Upload} request @param {AbortSignal} signal
 * @param {(message: import("../protocol.js").Message) => void} hear
 */
export async function upload({ content, ...fields }, signal, hear) {
  const query = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const stream = /** @type {ReadableStream} */ ((await post(`upload?${query}`, content, signal)).body);
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line));
  }
}
