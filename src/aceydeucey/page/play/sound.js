/** Short sounds, synthesised so that there is nothing to download. */
import { server } from "../server.js";

/** @typedef {[delay: number, pitch: number, length: number, volume: number]} Note */

/** Knocks are filtered noise, like wood on wood. @satisfies {Record<string, Note[]>} */
const KNOCKS = {
  move: [[0, 950, 0.05, 0.9]],
  off: [[0, 1700, 0.05, 0.8]],
  hit: [
    [0, 520, 0.09, 1.6],
    [0.09, 1300, 0.05, 0.7],
  ],
  dice: [
    [0, 2300, 0.03, 0.6],
    [0.06, 1800, 0.03, 0.5],
    [0.14, 2600, 0.03, 0.4],
    [0.19, 2000, 0.04, 0.3],
  ],
};

/** @param {number[]} pitches @returns {Note[]} */
const tune = (...pitches) => pitches.map((pitch, index) => [index * 0.11, pitch, 0.35, 0.07]);
const TUNES = {
  name: tune(659, 880),
  win: tune(523, 659, 784, 1047),
  lose: tune(392, 330),
  refused: tune(196),
  turn: tune(784, 988),
};

/** @typedef {keyof typeof KNOCKS | keyof typeof TUNES} Sound */

/** @type {Partial<Record<import("../protocol.js").Beat["kind"], Sound>>} */
const OF_BEATS = { opening: "dice", throw: "dice", name: "name", cube: "name" };

/** @type {AudioContext | undefined} */
let context;

// iOS lets a context start only within a gesture, and stops it again for a call or a locked screen.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}

function wake() {
  if (!server.settings.sound) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {AudioContext} audio @param {Note} note @param {boolean} knock */
function strike(audio, [delay, frequency, length, volume], knock) {
  const start = audio.currentTime + delay;
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  fade.connect(audio.destination);
  let source;
  if (knock) {
    const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 })).connect(fade);
  } else {
    source = new OscillatorNode(audio, { type: "triangle", frequency });
    source.connect(fade);
  }
  source.start(start);
  source.stop(start + length);
}

/** @param {Sound} sound */
export function playSound(sound) {
  // A context that is not running would play its backlog all at once afterwards.
  if (!server.settings.sound || context?.state !== "running") return;
  for (const note of { ...KNOCKS, ...TUNES }[sound]) strike(context, note, sound in KNOCKS);
}

/** @param {import("../protocol.js").Move[]} moves made by one gesture */
export const soundMoves = (moves) => playSound(moves.some(({ hit }) => hit) ? "hit" : moves[0].to ? "move" : "off");

/** @param {import("../protocol.js").Beat} beat @param {import("../protocol.js").View} [view] */
export function soundBeat({ kind, side, move }, view) {
  const sound = kind === "end" ? (side && view?.seats[side].here ? "win" : "lose") : OF_BEATS[kind];
  if (move) soundMoves([move]);
  else if (sound) playSound(sound);
}
