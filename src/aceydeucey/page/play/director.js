/** Plays what has happened beat by beat, at a pace that a person can follow. */

/** @typedef {import("../protocol.js").Beat} Beat */

/** How long each kind of beat stays, in milliseconds at normal speed. @type {Record<Beat["kind"], number>} */
const HOLD = { opening: 1300, throw: 480, step: 300, stage: 320, name: 800, lost: 950, cube: 900, undo: 0, end: 300 };
/** The share of a step's time in which the checker is travelling. */
const TRAVEL = 0.9;

export class Director {
  /** @type {Beat[]} */
  #queue = [];
  #timer = 0;
  #stage;

  /**
   * @param {object} stage
   * @param {(beat: Beat, travel: number) => number} stage.show draws a beat, and returns any extra time it needs
   * @param {(beat: Beat) => boolean} stage.lingers whether a last beat must stay for its time all the same
   * @param {() => number} stage.pace 1 is normal, 2 takes twice as long
   * @param {() => void} stage.finished
   */
  constructor(stage) {
    this.#stage = stage;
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
    if (!beat || (this.#queue.length === 0 && !this.#stage.lingers(beat))) {
      this.#timer = 0;
      if (beat) this.#stage.show(beat, HOLD.step * TRAVEL * this.#stage.pace());
      return this.#stage.finished();
    }
    const hold = HOLD[beat.kind] * this.#stage.pace();
    this.#timer = -1;
    const extra = this.#stage.show(beat, HOLD.step * TRAVEL * this.#stage.pace());
    this.#timer = setTimeout(() => this.#next(), hold + extra);
  }
}
