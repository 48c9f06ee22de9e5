/** How far Python has loaded, and what stops the application from running. */
import { button, h, redraw } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { closeSheet } from "../sheet.js";
import { setBanner } from "./banner.js";

/** @typedef {import("../transport/worker.js").WorkerStatus} Status */

const RETRY_MS = 10_000;
const reload = () => location.reload();
/** @type {Record<Exclude<Status["failure"], "download" | undefined>, [title: string, text: string, action?: string]>} */
const FAILURES = {
  elsewhere: [say("site.elsewhereTitle"), say("site.elsewhere"), say("site.playHere")],
  unsupported: [say("site.unsupportedTitle"), say("site.unsupported")],
  crashed: [say("site.crashedTitle"), say("site.crashed"), say("site.reload")],
  "too-new": [say("site.tooNewTitle"), say("site.tooNew")],
  damaged: [say("site.damagedTitle"), say("site.damaged")],
};

const bar = h("progress", { "aria-label": say("site.loadingTheGame") });
const words = h("p", { class: "notice" });
const loading = h("aside", { class: "loading", "aria-label": say("site.loadingTheGame") }, bar, words);
let retrying = 0;

/** @param {Status} status @param {boolean} engineAwaited */
export function showProgress({ loaded, opened, awaited, failure }, engineAwaited) {
  if (failure || (opened && loaded === 1)) return loading.remove();
  if (!loading.isConnected) document.body.append(loading);
  if (loaded < 1) bar.value = loaded;
  else bar.removeAttribute("value");
  const text = loaded < 1 ? say("site.loadingSoFar", { percent: Math.floor(100 * loaded) }) : say("site.starting");
  const shown = (opened ? engineAwaited : awaited) && text;
  redraw(words, shown, () => [shown]);
}

/** @param {Status} status */
export function showFailure({ failure, detail }) {
  const retry = () => server.transport.open();
  const isCutOff = failure === "download";
  setBanner(
    "download",
    isCutOff ? { text: say("site.cutOff"), actions: [[say("common.tryAgain"), retry]] } : undefined,
  );
  clearTimeout(retrying);
  window.ononline = isCutOff ? retry : null;
  if (isCutOff) retrying = setTimeout(retry, RETRY_MS);
  if (!failure || isCutOff) return;
  const [title, text, action] = FAILURES[failure];
  const heading = h("h1", { tabindex: -1 }, title);
  const parts = [h("p", {}, text), detail && h("code", {}, detail), action && button(action, reload, "primary big")];
  closeSheet();
  document.body.replaceChildren(h("main", { class: "stopped" }, heading, ...parts));
  heading.focus();
}
