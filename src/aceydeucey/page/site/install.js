/** Installing: the browser's own question where it has one, and otherwise the steps. */
import { button, h } from "../dom.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { openSheet } from "../sheet.js";

/** @type {any} */
let question;
addEventListener("beforeinstallprompt", (event) => {
  question = event;
});

/** Only Apple's browsers have this property, and their installed apps share no storage with them. */
export const hasOwnStorage = "standalone" in navigator;

export const backUp = () => import("../sheets/backup.js").then((it) => it.backUp()).catch(tellError);
export const restore = () => import("../sheets/backup.js").then((it) => it.openRestore()).catch(tellError);

export function install() {
  const asked = question;
  question = undefined;
  if (asked) return void asked.prompt();
  const add = say(navigator.maxTouchPoints ? "site.stepHomeScreen" : "site.stepDock");
  const steps = [say("site.stepBackUp"), add, say("site.stepRestore")].map((step) => h("li", {}, step));
  const how = hasOwnStorage ? h("ol", { class: "steps" }, ...steps) : h("p", {}, say("site.byTheMenu"));
  openSheet(say("site.installTheApp"), [h("p", {}, say("site.whyInstall")), how], [button(say("site.backUp"), backUp)]);
}
