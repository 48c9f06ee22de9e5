/** Follows the worker and the game, and has the site say what is due. */
import { server } from "../server.js";
import { checkPersistence, gameGoesOn, warnUnstored } from "./persistence.js";
import { showFailure, showProgress } from "./starting.js";
import { allowUpdate, keepOffline } from "./updates.js";

/** @typedef {import("../transport/worker.js").WorkerStatus} Status */

/** @type {Status} */
let status = { type: "worker", loaded: 0, awaited: false };
let engineAwaited = false;
/** Whether the last game on show is unfinished. Looking at the rules or a review does not end it. @type {boolean | undefined} */
let playing;

/** @param {Status} status */
const isComplete = ({ opened, loaded }) => Boolean(opened) && loaded === 1;

/** @param {Status} now */
function workerChanged(now) {
  const before = status;
  status = now;
  if (now.failure !== before.failure) showFailure(now);
  if (now.opened === "unstored" && !before.opened) {
    warnUnstored();
    allowUpdate(false);
  }
  if (isComplete(now) && !isComplete(before)) keepOffline();
}

/** @param {boolean} now */
function setPlaying(now) {
  if (now === playing) return;
  playing = now;
  allowUpdate(!now && status.opened !== "unstored"); // a reload would lose unstored games
  if (now) gameGoesOn();
  else if (status.opened) checkPersistence().catch(() => {});
}

export function watchTheSite() {
  server.listen((message) => {
    if (message.type === "engine") engineAwaited = Boolean(message.trouble);
    if (message.type === "worker") {
      const arriving = message.opened && !status.opened;
      workerChanged(message);
      if (arriving && !status.awaited) checkPersistence().catch(() => {});
    }
    if (message.type === "welcome") setPlaying(message.unfinished !== null);
    if (message.type === "view" && !message.view.lesson) setPlaying(!message.view.result);
    // A warning that was given on arriving lies over the board, so the first move takes it down.
    if (message.type === "view" && message.beats.length && !message.view.result) gameGoesOn();
    showProgress(status, engineAwaited);
  });
}
