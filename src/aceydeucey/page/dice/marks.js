/** The small signs of sealed dice on the playing screen. Each opens the sheet that explains them. */

import { fill, h, icon, unseen } from "../dom.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { audit, findingIcon } from "./audit.js";
import { entryFor } from "./notes.js";

/** @typedef {import("../protocol.js").View} View */

/** @param {View} view */
export const openFairDice = (view) => import("./sheet.js").then((sheet) => sheet.openFairDice(view)).catch(tellError);

/** The hash's first digits, enough for two players to compare. @param {View} view */
export const shortHash = (view) => (entryFor(view) ?? view.dice_check)?.hash.slice(0, 8) ?? "";

/** @param {View} view @param {() => void} onclick */
export const hashMark = (view, onclick) =>
  h(
    "button",
    { class: "seal", title: say("common.fairDice"), onclick },
    icon("seal"),
    unseen(`${say("dice.fairDiceSealedAs")} `),
    h("code", {}, shortHash(view)),
  );

/** @param {View} view of a game that is over */
export function findingMark(view) {
  const mark = h(
    "button",
    { class: "finding", onclick: () => openFairDice(view) },
    icon("seal"),
    say("dice.checkingTheDice"),
  );
  audit(view).then((finding) => {
    mark.dataset.state = finding.state;
    fill(mark, findingIcon(finding), finding.title);
  }, tellError);
  return h("p", { role: "status" }, mark);
}
