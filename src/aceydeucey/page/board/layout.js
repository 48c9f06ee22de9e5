/**
 * The board's measurements, stretched to fill a box. A checker is 100 units wide.
 *
 * Everything is worked out as if the board lay sideways, `along` it towards the trays and `across` it towards
 * the near player. An upright or mirrored board differs only in `at`.
 */
import { BAR, facing, OFF, RESERVE } from "./places.js";

/** @typedef {{x: number, y: number}} Dot */
/** @typedef {Dot & {width: number, height: number}} Box */
/** @typedef {import("./places.js").Side} Side */

const EDGE = 34;
const CUBE_RAIL = 112;
const NUMBER_RAIL = 54;
const BAR_WIDTH = 104;
const TRAY = 112;
const DIVIDER = 20;
const TRAY_LABEL = 215;
const LANE = 150;
const LEAST_ACROSS = 1170;
const MOST_ACROSS = 1720;
const MOST_PITCH = 124;
/** Below this scale every pixel counts. Above it, a board is turned upright only for a clear gain in size. */
const SMALL = 0.36;
const UPRIGHT_GAIN = 1.15;
export const SLAB = 25;

export class Layout {
  /**
   * @param {number} width @param {number} height the box, in pixels
   * @param {{near: Side, mirrored: boolean, hasCube: boolean, hasReserve: boolean}} view
   */
  constructor(width, height, { near, mirrored, hasCube, hasReserve }) {
    this.near = near;
    this.mirrored = mirrored;
    this.start = hasCube ? CUBE_RAIL : EDGE;
    this.trays = hasReserve ? [RESERVE, OFF] : [OFF];
    const reserveRoom = hasReserve ? TRAY + DIVIDER : 0;
    const fixed = this.start + BAR_WIDTH + EDGE + reserveRoom + TRAY + EDGE;
    /** @param {number} along @param {number} across */
    const fit = (along, across) => Math.min(along / (fixed + 1200), across / LEAST_ACROSS);
    const sideways = fit(width, height);
    this.upright = fit(height, width) > sideways * (sideways < SMALL ? 1 : UPRIGHT_GAIN);
    const [along, across] = this.upright ? [height, width] : [width, height];
    this.scale = fit(along, across);
    this.pitch = Math.min(MOST_PITCH, (along / this.scale - fixed) / 12);
    this.along = fixed + 12 * this.pitch;
    this.across = Math.min(MOST_ACROSS, across / this.scale);
    this.pointLength = (this.across - 2 * NUMBER_RAIL - LANE - (this.across - LEAST_ACROSS) / 4) / 2;
    this.barStart = this.start + 6 * this.pitch;
    this.reserveStart = this.barStart + BAR_WIDTH + 6 * this.pitch + EDGE;
    this.offStart = this.reserveStart + reserveRoom;
    this.whole = this.box(0, 0, this.along, this.across);
  }

  /** @param {number} along @param {number} across @returns {Dot} */
  at(along, across) {
    if (this.upright) return { x: this.mirrored ? this.across - across : across, y: along };
    return { x: this.mirrored ? this.along - along : along, y: across };
  }

  /** @param {number} along @param {number} across @param {number} length @param {number} breadth @returns {Box} */
  box(along, across, length, breadth) {
    const a = this.at(along, across);
    const b = this.at(along + length, across + breadth);
    return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
  }

  /** The outer board's felt, then the home board's. */
  felts() {
    return [this.start, this.barStart + BAR_WIDTH].map((along) =>
      this.box(along, NUMBER_RAIL, 6 * this.pitch, this.across - 2 * NUMBER_RAIL),
    );
  }

  /** Cards lie on the bar, unless the board is so small that they need all of it. */
  cards() {
    return centre(this.scale < SMALL ? this.whole : this.bar());
  }

  bar() {
    return this.box(this.barStart, 0, BAR_WIDTH, this.across);
  }

  /**
   * The strip that a place's checkers stand in: its centre line, width and length, and which edge it is on.
   * A side's reserve and bar lie by the points that it enters on, and its tray by its home.
   * @param {Side} side @param {number} place
   */
  column(side, place) {
    const isNear = side === this.near;
    const length = (this.across - TRAY_LABEL) / 2 - NUMBER_RAIL;
    if (place === BAR) return { along: this.barStart + BAR_WIDTH / 2, width: BAR_WIDTH, length, low: !isNear };
    if (place === RESERVE) return { along: this.reserveStart + TRAY / 2, width: TRAY, length, low: !isNear };
    if (place === OFF) return { along: this.offStart + TRAY / 2, width: TRAY, length, low: isNear };
    const point = isNear ? place : facing(place);
    const index = point > 12 ? point - 13 : 12 - point;
    const along = this.start + (index + 0.5) * this.pitch + (index > 5 ? BAR_WIDTH : 0);
    return { along, width: this.pitch, length: this.pointLength, low: point <= 12 };
  }

  /**
   * A spot in a place's column, `depth` in from the felt's edge.
   * @param {Side} side @param {number} place @param {number} depth @param {number} [aside]
   */
  spot(side, place, depth, aside = 0) {
    const { along, low } = this.column(side, place);
    return this.at(along + aside, low ? this.across - NUMBER_RAIL - depth : NUMBER_RAIL + depth);
  }

  /**
   * A place's column, reaching `outward` over the rail and `inward` past its end.
   * @param {Side} side @param {number} place
   */
  area(side, place, outward = 0, inward = 0) {
    const { along, width, length, low } = this.column(side, place);
    const across = low ? this.across - NUMBER_RAIL - length - inward : NUMBER_RAIL - outward;
    return this.box(along - width / 2, across, width, length + outward + inward);
  }

  /** All that counts as touching a place. @param {Side} side @param {number} place */
  reach(side, place) {
    return this.area(side, place, NUMBER_RAIL, 30);
  }

  /** @param {Side} side @param {number} point */
  number(side, point) {
    return this.spot(side, point, -NUMBER_RAIL / 2);
  }

  /** Between the two sides' columns of the bar or a tray. @param {number} place */
  label(place) {
    return this.at(this.column(this.near, place).along, this.across / 2);
  }

  /** @param {Side | null} owner */
  cube(owner) {
    const end = owner === this.near ? this.across - NUMBER_RAIL - 46 : NUMBER_RAIL + 46;
    return this.at(CUBE_RAIL / 2, owner ? end : this.across / 2);
  }

  /**
   * The centre of checker `index` in a stack of `count`. A stack too tall for its column is squeezed.
   * @param {Side} side @param {number} place @param {number} index @param {number} count
   */
  slot(side, place, index, count) {
    const { length } = this.column(side, place);
    if (place === OFF) return this.spot(side, place, 6 + (index + 0.5) * Math.min(SLAB + 3, (length - 62) / 15));
    const margin = place === RESERVE ? 56 : 50;
    // The middle of the bar is left clear for cards.
    const room = length - 2 * margin - (place === BAR ? 80 : 0);
    const rise = index * Math.min(place === RESERVE ? room / 14 : 98, room / Math.max(1, count - 1));
    return this.spot(side, place, margin + (place === BAR ? room - rise : rise));
  }
}

/** @param {Box} box @returns {Dot} */
export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Box} box @param {Dot} dot */
export const holds = (box, { x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
