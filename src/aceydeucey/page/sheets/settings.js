import { button } from "../dom.js";
import { segments, toggle } from "../fields.js";
import { server } from "../server.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").Settings} Settings */

/** @type {[Settings["speed"], string][]} */
const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
];
/** @type {[boolean, string][]} */
const TAPS = [
  [false, "Plays the next die"],
  [true, "Shows where it can go"],
];

export function openSettings() {
  const { settings } = server;
  /**
   * @param {{[K in keyof Settings]: Settings[K] extends boolean ? K : never}[keyof Settings]} key
   * @param {string} label @param {string} [about]
   */
  const option = (key, label, about) => toggle(label, settings[key], (on) => server.remember({ [key]: on }), { about });
  const forget = button("Explain each rule again when it comes up", () => {
    server.remember({ tips_seen: [] });
    forget.disabled = true;
  });
  forget.disabled = settings.tips_seen.length === 0;
  openSheet("Settings", [
    segments("Speed of the opponent's moves", SPEEDS, settings.speed, (speed) => server.remember({ speed })),
    segments("A tap on a checker", TAPS, settings.tap_chooses, (tap_chooses) => server.remember({ tap_chooses })),
    option("tutor", "Tutor", "Warns you of a clear mistake before it is final. The game is marked as helped."),
    option("auto_throw", "Dice throw themselves", "Unless you could double."),
    option("auto_forced", "Forced moves play themselves", "Turn this off to make every move yourself."),
    option("mirrored", "Mirror the board", "Your home is on the left."),
    option("face_to_face", "Face to face", "Two people, with a tablet lying between them."),
    option("sound", "Sounds"),
    option("letter_keys", "Single-key shortcuts", "Such as U for undo."),
    forget,
  ]);
}
