import { h } from "../dom.js";
import { labelled } from "../fields.js";
import { say } from "../labels/say.js";
import { openSheet } from "../sheet.js";

const GESTURES = [
  [say("help.tapAChecker"), say("help.playTheNextDie")],
  [say("help.tapTheDice"), say("help.swapTheirOrder")],
  [say("help.dragAChecker"), say("help.takeAnyMarkedPlace")],
  [say("help.tapAnEmptyPoint"), say("help.makeTwoCheckersElse")],
  [say("help.holdAChecker"), say("help.markWhereCanGo")],
  [say("help.tapTheBoard"), say("help.skipTheOpponentMoves")],
];

const KEYS = [
  ["Enter", say("help.throwPlayNextDie")],
  ["← →", say("help.goRoundCheckersCan")],
  [say("help.space"), say("help.pickCheckerUpArrows")],
  [say("help.shiftEnter"), say("help.moveSeveralAlike")],
  ["1–6", say("help.nameDoubleTypeDie")],
  ["S", say("help.swapTheDice")],
  ["U", say("common.undo")],
  ["H", say("common.hint")],
  ["D", say("common.double")],
  ["F", say("common.finishNow")],
  ["R", say("help.replayTheLastTurn")],
  ["P", say("help.screenReaderSayPosition")],
  ["/", say("help.typePlayNotation")],
  [say("help.pgupPgdn"), say("help.lookEarlierPositionsEsc")],
];

/** @param {string[][]} rows @param {(term: string) => Node | string} term */
const list = (rows, term) =>
  h("dl", { class: "keys" }, ...rows.flatMap(([name, meaning]) => [h("dt", {}, term(name)), h("dd", {}, meaning)]));

export function openHelp() {
  openSheet(say("common.howToMove"), [
    list(GESTURES, String),
    h("h3", {}, say("help.keys")),
    list(KEYS, (key) => h("kbd", {}, key)),
  ]);
}

/** @param {import("../protocol.js").View} view */
export function openPosition({ description, position }) {
  const text = h("input", { type: "text", readonly: true, value: position, onfocus: () => text.select() });
  openSheet(say("common.thePosition"), [
    ...description.split("\n").map((line) => h("p", {}, line)),
    labelled(say("help.inOneLine"), text),
  ]);
}
