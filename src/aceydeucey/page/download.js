/** Saving a file that the application makes. */
import { h } from "./dom.js";
import { tellError } from "./notice.js";
import { server } from "./server.js";

/** @typedef {import("./protocol.js").Answers} Answers */
/** @typedef {{[Type in keyof Answers]: Answers[Type] extends import("./protocol.js").File ? Type : never}[keyof Answers]} FileType */
/** @typedef {Extract<import("./protocol.js").Request, {type: FileType}>} FileRequest */

/** Safari reads the file only once its question has been answered. */
const KEPT_MS = 5 * 60_000;

/** @param {FileRequest} request */
export async function download(request) {
  const { name, media_type, text } = await server.ask(request);
  const href = URL.createObjectURL(new Blob([text], { type: media_type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {FileRequest} request @param {import("./dom.js").Attributes} attributes @param {import("./dom.js").Child[]} children */
export const downloadButton = (request, attributes, ...children) =>
  h("button", { class: "button", onclick: () => download(request).catch(tellError), ...attributes }, ...children);
