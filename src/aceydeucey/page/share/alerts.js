/** Getting a player's attention: by the title and a sound, and by a notification where the browser has them. */

import { fill, h } from "../dom.js";
import { toggle } from "../fields.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { playSound } from "../play/sound.js";
import { keep, recall } from "../site/local.js";
import { scriptAddress } from "../site/scripts.js";

/** An iPhone's app has the API, but stops its page at once in the background, so nothing would ever come. */
export const canAlert =
  !onSite &&
  isSecureContext &&
  "Notification" in window &&
  "serviceWorker" in navigator &&
  !("standalone" in navigator && navigator.maxTouchPoints);

const isOn = () => canAlert && Notification.permission === "granted" && recall("alerts") === true;

/** Android shows a notification only through a service worker. */
const notifier = () => navigator.serviceWorker.register(scriptAddress("notifier"));

/** The switch, or where the browser has been told to refuse, how to change that. */
export function alertsSwitch() {
  const place = h("div");
  /** @param {boolean} on */
  async function turn(on) {
    const allowed = on && (await Notification.requestPermission()) === "granted";
    keep("alerts", allowed && Boolean(await notifier().catch(() => false)));
    if (on !== isOn()) draw();
  }
  const draw = () =>
    fill(
      place,
      Notification.permission === "denied"
        ? h("p", { class: "about" }, say("alerts.blocked"))
        : toggle(say("alerts.notifyMe"), isOn(), turn, { about: say("alerts.whileOpen") }),
    );
  return canAlert && draw();
}

export const isElsewhere = () => document.hidden || !document.hasFocus();

/** @param {number} table @param {string} news */
export async function alert(table, news) {
  playSound("turn");
  if (!isOn() || !isElsewhere()) return;
  const options = { body: news, tag: `table ${table}`, data: table, icon: "static/icon-192.png" };
  await (await notifier()).showNotification(say("common.aceyDeucey"), options);
}

/** Take down what has been said of a table that the player is now looking at. @param {number} table */
export async function clearAlerts(table) {
  if (!isOn() || isElsewhere()) return;
  for (const shown of await (await notifier()).getNotifications({ tag: `table ${table}` })) shown.close();
}
