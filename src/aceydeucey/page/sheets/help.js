import { h } from "../dom.js";
import { labelled } from "../fields.js";
import { openSheet } from "../sheet.js";

const GESTURES = [
  ["Tap a checker", "Play the next die"],
  ["Tap the dice", "Swap their order"],
  ["Drag a checker", "Take it to any marked place, several dice away too"],
  ["Tap an empty point", "Make it with two checkers, or else move one there"],
  ["Hold a checker", "Mark where it can go, then tap there. On a double, move as many alike as you can"],
  ["Tap the board", "Skip the opponent's moves"],
];

const KEYS = [
  ["Enter", "Throw, play the next die, Done, or skip"],
  ["← →", "Go round the checkers that can move"],
  ["Space", "Pick a checker up; the arrows choose a place, and Space puts it down"],
  ["Shift+Enter", "Move several alike"],
  ["1–6", "Name a double, or type in a die"],
  ["S", "Swap the dice"],
  ["U", "Undo"],
  ["H", "Hint"],
  ["D", "Double"],
  ["F", "Finish now"],
  ["R", "Replay the last turn"],
  ["P", "Have a screen reader say the position"],
  ["/", "Type a play in the notation"],
  ["PgUp PgDn", "Look at earlier positions; Esc returns"],
];

/** @param {string[][]} rows @param {(term: string) => Node | string} term */
const list = (rows, term) =>
  h("dl", { class: "keys" }, ...rows.flatMap(([name, meaning]) => [h("dt", {}, term(name)), h("dd", {}, meaning)]));

export function openHelp() {
  openSheet("How to move", [list(GESTURES, String), h("h3", {}, "Keys"), list(KEYS, (key) => h("kbd", {}, key))]);
}

/** @param {import("../protocol.js").View} view */
export function openPosition({ description, position }) {
  const text = h("input", { type: "text", readonly: true, value: position, onfocus: () => text.select() });
  openSheet("The position", [
    ...description.split("\n").map((line) => h("p", {}, line)),
    labelled("For the command line", text),
  ]);
}
