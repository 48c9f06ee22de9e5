import { button, h, svg } from "../dom.js";
import { segments, toggle } from "../fields.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").Settings} Settings */

/** @type {[Settings["speed"], string][]} */
const SPEEDS = [
  ["slow", say("settings.slow")],
  ["normal", say("settings.normal")],
  ["fast", say("settings.fast")],
  ["instant", say("settings.instant")],
];
/** @type {[boolean, string][]} */
const TAPS = [
  [false, say("settings.playsTheNextDie")],
  [true, say("settings.showsWhereCanGo")],
];

/** @type {[Settings["board"], string][]} */
const BOARDS = [
  ["felt", say("settings.felt")],
  ["inlaid", say("settings.inlaid")],
  ["midnight", say("settings.midnight")],
];
/** @type {[Settings["theme"], string][]} */
const THEMES = [
  ["system", say("settings.system")],
  ["light", say("settings.light")],
  ["dark", say("settings.dark")],
];

/** A corner of a board, in its own colours. @param {Settings["board"]} board */
const swatch = (board) =>
  svg(
    "svg",
    { class: "swatch", "data-board": board, viewBox: "0 0 92 52", "aria-hidden": "true" },
    svg("rect", { width: 92, height: 52, rx: 6, fill: "var(--wood-light)" }),
    svg("path", { d: "M6 6h80v40H6z", fill: "var(--felt)" }),
    svg("path", { d: "M6 46l8-36 8 36zm32 0l8-36 8 36zm32 0l8-36 8 36z", fill: "var(--point-odd)" }),
    svg("path", { d: "M22 46l8-36 8 36zm32 0l8-36 8 36z", fill: "var(--point-even)" }),
    svg("circle", { cx: 30, cy: 38, r: 7.5, fill: "var(--w-body)", stroke: "var(--w-edge)" }),
    svg("circle", { cx: 78, cy: 38, r: 7.5, fill: "var(--b-body)", stroke: "var(--b-edge)" }),
  );

function boardChoice() {
  const field = segments(say("settings.board"), BOARDS, server.settings.board, (board) => server.remember({ board }));
  for (const [index, label] of field.querySelectorAll("label").entries()) label.prepend(swatch(BOARDS[index][0]));
  return h("div", { class: "boards" }, field);
}

export function openSettings() {
  const { settings } = server;
  /**
   * @param {{[K in keyof Settings]: Settings[K] extends boolean ? K : never}[keyof Settings]} key
   * @param {string} label @param {string} [about]
   */
  const option = (key, label, about) => toggle(label, settings[key], (on) => server.remember({ [key]: on }), { about });
  const autoThrow = toggle(
    say("settings.diceThrowThemselves"),
    Boolean(settings.auto_throw),
    (auto_throw) => server.remember({ auto_throw }),
    { about: say("settings.unlessYouCouldDouble") },
  );
  const forget = button(say("settings.explainEachRuleAgain"), () => {
    server.remember({ tips_seen: [] });
    forget.disabled = true;
  });
  forget.disabled = settings.tips_seen.length === 0;
  openSheet(say("common.settings"), [
    boardChoice(),
    segments(say("settings.theme"), THEMES, settings.theme, (theme) => server.remember({ theme })),
    segments(say("settings.speedOpponentMoves"), SPEEDS, settings.speed, (speed) => server.remember({ speed })),
    segments(say("settings.tapChecker"), TAPS, settings.tap_chooses, (tap_chooses) => server.remember({ tap_chooses })),
    option("tutor", say("settings.tutor"), say("settings.warnsYouClearMistake")),
    autoThrow,
    option("auto_forced", say("settings.forcedMovesPlayThemselves"), say("settings.turnOffMakeEvery")),
    option("mirrored", say("settings.mirrorTheBoard"), say("settings.yourHomeLeft")),
    option("face_to_face", say("common.faceToFace"), say("settings.twoPeopleTabletLying")),
    option("sound", say("settings.sounds")),
    option("letter_keys", say("settings.singleKeyShortcuts"), say("settings.suchUUndo")),
    forget,
  ]);
}
