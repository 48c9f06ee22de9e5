/** Plays what has happened beat by beat, at a pace that a person can follow. */

/** @typedef {import("../protocol.js").Beat} Beat */

/** How long each kind of beat stays, in milliseconds at normal speed. @type {Record<Beat["kind"], number>} */
const HOLD = {
  opening: 1300,
  throw: 480,
  step: 300,
  stage: 320,
  name: 800,
  lost: 950,
  cube: 900,
  declined: 1500,
  undo: 0,
  end: 300,
};
/** The share of a step's time in which the checker is travelling. */
const TRAVEL = 0.9;

export class Playback {
  /** @type {Beat[]} */
  #queue = [];
  #timer = 0;
  #host;

  /**
   * @param {object} host
   * @param {(beat: Beat, travel: number) => number} host.show draws a beat, and returns any extra time it needs
   * @param {(beat: Beat) => boolean} host.lingers whether a last beat must stay for its time all the same
   * @param {() => number} host.pace 1 is normal, 2 takes twice as long
   * @param {() => void} host.finished
   */
  constructor(host) {
    this.#host = host;
  }

  get playing() {
    return this.#timer !== 0;
  }

  get hasSteps() {
    return this.#queue.some(({ move }) => move);
  }

  /** @param {Beat[]} beats */
  add(beats) {
    this.#queue.push(...beats);
    if (!this.playing) this.#next();
  }

  /** Drop what is left, and return it. */
  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return this.#queue.splice(0);
  }

  #next() {
    const beat = this.#queue.shift();
    if (!beat || (this.#queue.length === 0 && !this.#host.lingers(beat))) {
      this.#timer = 0;
      if (beat) this.#host.show(beat, HOLD.step * TRAVEL * this.#host.pace());
      return this.#host.finished();
    }
    const hold = HOLD[beat.kind] * this.#host.pace();
    this.#timer = -1;
    const extra = this.#host.show(beat, HOLD.step * TRAVEL * this.#host.pace());
    this.#timer = setTimeout(() => this.#next(), hold + extra);
  }
}
