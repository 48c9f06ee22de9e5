/** What the menu has, or has instead, on the static site. */
import { h } from "../dom.js";
import { isInstalled } from "../host.js";
import { say } from "../labels/say.js";
import { openSheet } from "../sheet.js";
import { install } from "./install.js";

const openDice = () =>
  openSheet(say("common.fairDice"), [h("p", {}, say("site.diceAreRandom")), h("p", {}, say("site.diceNoProof"))]);

/** A game from a server's backup still has its seal. @param {import("../protocol.js").View} [view] */
export const siteTools = (view) => ({
  ...(!view?.dice_check && { fair: { label: say("common.fairDice"), symbol: "seal", run: openDice } }),
  ...(!isInstalled() && { install: { label: say("site.install"), symbol: "download", run: install } }),
});
