import { request } from "../api.js";

/**
 * Follow a long analysis to its end. Aborting `signal` cancels it on the server too.
 * @param {string} path @param {object | Blob} body @param {AbortSignal} signal @param {(news: any) => void} onNews
 */
export async function follow(path, body, signal, onNews) {
  const stream = /** @type {ReadableStream} */ ((await request("POST", path, body, signal)).body);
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
