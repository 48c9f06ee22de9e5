/** The service worker: the first download for playing offline, and new versions, which wait for the end of a game. */
import { say } from "../labels/say.js";
import { setBanner } from "./banner.js";
import { scriptAddress } from "./scripts.js";

const SHOWN_MS = 5000;
/** Absent on plain HTTP, and in some private windows. @type {ServiceWorkerContainer | undefined} */
const container = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let betweenGames = false;

function offerUpdate() {
  const waiting = registration?.active && registration.waiting;
  if (!waiting || !betweenGames) return setBanner("update");
  const update = () => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("update");
  };
  setBanner("update", { text: say("site.newVersion"), actions: [[say("site.update"), update]], dismiss() {} });
}

/** @param {string} text */
function tellBriefly(text) {
  setBanner("offline", { text });
  setTimeout(() => setBanner("offline"), SHOWN_MS);
}

/** @param {ServiceWorker | null | undefined} installing */
function follow(installing) {
  if (!installing) return;
  const isFirst = !registration?.active;
  installing.onstatechange = () => {
    offerUpdate();
    if (isFirst && installing.state === "redundant") tellBriefly(say("site.notOffline"));
    if (!isFirst || installing.state !== "activated") return;
    tellBriefly(say("site.readyOffline"));
    installing.onstatechange = null;
  };
}

/** Offline, this fails and changes nothing. */
async function check() {
  if (registration?.active) return registration.update().catch(() => {});
  registration = await container?.register(scriptAddress("service")).catch(() => undefined);
  if (registration) registration.onupdatefound = () => follow(registration?.installing);
  follow(registration?.installing);
  offerUpdate();
}

/** Call it once Python has been downloaded, so that nothing is fetched twice or holds the first game up. */
export function keepOffline() {
  check();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** @param {boolean} allowed */
export function allowUpdate(allowed) {
  betweenGames = allowed;
  if (allowed && registration) check();
  offerUpdate();
}
