/** The greeting and the position of the last visit, which are shown while Python starts. */
import { asset, siteVersion } from "../host.js";
import { keep, recall } from "./local.js";

/** @typedef {import("../protocol.js").Welcome} Welcome */
/** @typedef {import("../protocol.js").View} View */

/** Another version's messages may have another shape. @param {string} name */
function recallOwn(name) {
  const kept = recall(name);
  return kept?.version === siteVersion ? kept.value : undefined;
}

/** @param {string} name @param {unknown} value */
const keepOwn = (name, value) => keep(name, { version: siteVersion, value });

/** After an update the player's settings and game still hold. @returns {Promise<Welcome>} */
export async function expectedWelcome() {
  const own = recallOwn("welcome");
  if (own) return own;
  const first = await (await fetch(asset("welcome.json"))).json();
  const { settings, unfinished = null } = recall("welcome")?.value ?? {};
  return { ...first, settings: { ...first.settings, ...settings }, unfinished };
}

/** @param {number} table @returns {View | undefined} */
export function lastView(table) {
  const view = recallOwn("view");
  return view?.table === table ? view : undefined;
}

/** @param {Partial<Welcome>} changes */
const amendWelcome = (changes) => recallOwn("welcome") && keepOwn("welcome", { ...recallOwn("welcome"), ...changes });

/** @param {import("../protocol.js").Message | import("../protocol.js").Request} message either way */
export function noteForNextVisit(message) {
  if (message.type === "welcome") keepOwn("welcome", message);
  if (message.type === "settings")
    amendWelcome({ settings: { ...recallOwn("welcome")?.settings, ...message.changes } });
  if (message.type === "view" && !message.view.lesson) {
    const { view } = message;
    keepOwn("view", view.result ? undefined : { ...view, lines: [] });
    amendWelcome({ unfinished: view.result?.final ? null : view.table });
  }
}
