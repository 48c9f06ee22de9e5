/** Asks the browser to keep the games, and tells a player who could lose some. */

import { isInstalled } from "../host.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { setBanner } from "./banner.js";
import { backUp, hasOwnStorage, install, restore } from "./install.js";
import { keep, recall } from "./local.js";

/** Shorter than the week after which Safari clears a site. */
const QUIET_MS = 5 * 24 * 60 * 60 * 1000;
/** @type {Promise<boolean> | undefined} */
let persistent;
let playing = false;

/** Firefox asks the player, so this waits until there is a game to keep. */
function askToPersist() {
  persistent ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  return persistent;
}

export function warnUnstored() {
  persistent = Promise.resolve(true); // there is nothing to ask for, and no more to say
  setBanner("unstored", { text: say("site.unstored"), actions: [[say("site.backUp"), backUp]], dismiss() {} });
}

export function gameGoesOn() {
  playing = true;
  askToPersist();
  setBanner("unsafe");
  setBanner("across");
}

/** On arriving, and at the end of a game. */
export async function checkPersistence() {
  playing = false;
  const isOwnApp = hasOwnStorage && isInstalled();
  if (Date.now() < recall("quiet until")) return;
  const { tables } = await server.ask({ type: "games", page: 1 });
  const dismiss = () => keep("quiet until", Date.now() + QUIET_MS);
  if (!tables.length) {
    if (isOwnApp && !playing)
      setBanner("across", { text: say("site.playedInSafari"), actions: [[say("site.restore"), restore]], dismiss });
    return;
  }
  setBanner("across");
  if ((await askToPersist()) || isOwnApp || playing) return;
  /** @type {[string, () => unknown][]} */
  const actions = [
    [say("site.install"), install],
    [say("site.backUp"), backUp],
  ];
  setBanner("unsafe", { text: say("site.mayBeCleared"), actions: actions.slice(Number(isInstalled())), dismiss });
}
