/** Asking the coach. A refusal becomes an Error, in the server's words. */

/** @param {string} path @param {object | Blob} body @param {AbortSignal} [signal] */
async function send(path, body, signal) {
  const asJson = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/api/${path}`, {
    method: "POST",
    signal,
    ...(body instanceof Blob ? { body } : asJson),
  });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

/** @param {string} path @param {object} body @returns {Promise<any>} */
export const post = async (path, body) => (await send(path, body)).json();

/**
 * Follow a long analysis to its end. Aborting `signal` cancels it on the server too.
 * @param {string} path @param {object | Blob} body @param {AbortSignal} signal @param {(news: any) => void} onNews
 */
export async function follow(path, body, signal, onNews) {
  const stream = /** @type {ReadableStream} */ ((await send(path, body, signal)).body);
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.error) throw new Error(news.error);
      onNews(news);
    }
  }
}

/** For work that belongs to the screen on show, and ends when the player leaves it. */
export function whileHere() {
  const controller = new AbortController();
  addEventListener("hashchange", () => controller.abort(), { signal: controller.signal });
  return controller;
}
