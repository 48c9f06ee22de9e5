import { button } from "../dom.js";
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
