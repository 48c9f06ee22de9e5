/**
 * The board: it draws what it is told, and reports gestures. It knows no rules, so a game, a lesson and a
 * diagram all use it alike.
 */
import { fill, h, redraw, reducedMotion, svg } from "../dom.js";
import { drawCase } from "./case.js";
import { CheckerLayer } from "./checkers.js";
import { PlaceButtons } from "./keyboard.js";
import { centre, holds, Layout } from "./layout.js";
import { drawArrows, drawChoices, drawLabels, drawTrail } from "./marks.js";
import { ensureMaterials } from "./materials.js";
import { allInReserve, hasReserve, OFF, PLACES, RESERVE, SIDES } from "./places.js";
import { listenToPointer } from "./pointer.js";
import { drawReasonMarks } from "./reason-marks.js";

/** @typedef {import("./places.js").Side} Side */
/** @typedef {import("./places.js").Move} Move */

/**
 * @typedef {object} BoardState
 * @property {import("./places.js").Checkers} checkers
 * @property {Side} near the side whose home is at the bottom
 * @property {Side} side the side whose numbering is shown, and in which every place here is given
 * @property {boolean} mirrored
 * @property {{value: number, owner: Side | null} | null} cube
 * @property {boolean} open whether gestures are reported
 * @property {string} moment changes when a tap comes to mean something else, as at a new throw
 * @property {boolean} tapChooses whether a tap on a checker chooses it, rather than being reported
 * @property {Map<number, {to: number, label: string, hit: boolean}[]>} landings where each checker can go
 * @property {Map<number, number>} alike how many checkers a hold on a place would move
 * @property {{side: Side, moves: Move[]} | null} trail moves to keep marked
 * @property {Move[]} arrows
 * @property {import("../protocol.js").ReasonMark[]} marks the places that one of the coach's reasons speaks of
 */

/**
 * @typedef {object} Grip what the player is doing with the board at this instant
 * @property {number | null} chosen
 * @property {number | null} hovered
 * @property {number | null} over
 * @property {boolean} carrying
 * @property {boolean} held
 */

/**
 * @typedef {{kind: "tap", place: number} | {kind: "move", from: number, to: number} | {kind: "alike", from: number}} Gesture
 */

const SNAP_MS = 130;

/** What the layout depends on. @param {BoardState} state */
const shape = ({ near, mirrored, cube, checkers }) => ({
  near,
  mirrored,
  hasCube: Boolean(cube),
  hasReserve: hasReserve(checkers),
});

export class Board {
  /** @type {BoardState} */
  state = {
    checkers: allInReserve(),
    near: "w",
    side: "w",
    mirrored: false,
    cube: null,
    open: false,
    moment: "",
    tapChooses: false,
    landings: new Map(),
    alike: new Map(),
    trail: null,
    arrows: [],
    marks: [],
  };
  /** @type {Grip} */
  grip = { chosen: null, hovered: null, over: null, carrying: false, held: false };
  /** The bare felt in the middle of the outer board and of the home board, for dice and buttons. */
  lanes = [h("div", { class: "lane" }), h("div", { class: "lane" })];
  /** The middle of the playing surface, for cards. */
  overlay = h("div", { class: "overlay" });
  element = h("div", { class: "board" });

  // The case has a layer to itself so that its textures are not painted again when a checker moves.
  #case = svg("svg", { class: "case", "aria-hidden": "true" });
  #surface = svg("svg", { class: "surface" });
  #frame = h("div", { class: "frame" }, this.#case, this.#surface, ...this.lanes, this.overlay);
  #checkers = new CheckerLayer();
  #labels = svg("g");
  #marks = svg("g");
  #choices = svg("g");
  /** @type {Layout | undefined} */
  #layout;
  #size = { width: 0, height: 0 };
  #buttons;
  #onGesture;

  /** @param {string} label @param {(gesture: Gesture) => void} [onGesture] without it, the board is a picture */
  constructor(label, onGesture) {
    ensureMaterials();
    this.#onGesture = onGesture;
    this.#buttons = onGesture && new PlaceButtons(this);
    const drawing = [this.#labels, this.#checkers.element, this.#marks, this.#choices];
    fill(this.#surface, svg("g", { "aria-hidden": "true" }, ...drawing), this.#buttons?.element);
    this.#surface.setAttribute("role", onGesture ? "group" : "img");
    this.#surface.setAttribute("aria-label", label);
    this.element.append(this.#frame);
    if (onGesture) listenToPointer(this, this.#surface);
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      this.#measure();
      this.#draw(0);
    }).observe(this.element);
  }

  /** @param {Partial<BoardState>} changes @param {number} [duration] of the checkers' journeys, in milliseconds */
  set(changes, duration = 0) {
    const before = this.state;
    const now = { ...before, ...changes };
    this.state = now;
    this.#surface.dataset.moment = now.moment;
    if (JSON.stringify(shape(now)) !== JSON.stringify(shape(before))) this.#measure();
    if (this.grip.chosen !== null && !(now.open && this.canLift(this.grip.chosen))) this.#loosen();
    this.#draw(duration);
  }

  /** Give the keyboard's focus to a checker that can move. */
  focus() {
    this.#buttons?.focus();
  }

  #measure() {
    const { width, height } = this.#size;
    if (!width || !height) return;
    const layout = new Layout(width, height, shape(this.state));
    const { whole, scale } = layout;
    this.#layout = layout;
    for (const layer of [this.#case, this.#surface])
      layer.setAttribute("viewBox", `0 0 ${whole.width} ${whole.height}`);
    fill(this.#case, ...drawCase(layout));
    this.element.classList.toggle("upright", layout.upright);
    this.element.style.setProperty("--checker-pixels", String(100 * scale));
    Object.assign(this.#frame.style, { width: `${whole.width * scale}px`, height: `${whole.height * scale}px` });
    for (const [index, felt] of layout.felts().entries()) {
      const { x, y } = centre(felt);
      Object.assign(this.lanes[index].style, { left: `${x * scale}px`, top: `${y * scale}px` });
    }
    const { x, y } = layout.cards();
    Object.assign(this.overlay.style, { left: `${x * scale}px`, top: `${y * scale}px` });
  }

  /** @param {number} duration */
  #draw(duration) {
    const layout = this.#layout;
    if (!layout) return;
    this.#checkers.arrange(layout, this.state.checkers, reducedMotion() ? 0 : duration);
    const { checkers, side, cube } = this.state;
    const trays = SIDES.map((owner) => [checkers[owner][OFF], checkers[owner][RESERVE] > 0]);
    redraw(this.#labels, [layout, side, cube, trays], () => drawLabels(layout, this.state));
    redraw(this.#marks, [layout, checkers, this.state.trail, this.state.arrows, side, this.state.marks], () => [
      ...drawReasonMarks(layout, this.state),
      ...drawTrail(layout, this.state),
      ...drawArrows(layout, this.state),
    ]);
    this.#drawGrip();
  }

  #drawGrip() {
    if (!this.#layout) return;
    fill(this.#choices, ...drawChoices(this.#layout, this.state, this.grip));
    this.#buttons?.update(this.#layout);
  }

  #loosen() {
    this.grip = { ...this.grip, chosen: null, carrying: false, held: false };
    this.#checkers.release();
  }

  // The rest is for pointer.js and keyboard.js.

  /** @param {Partial<Grip>} changes */
  setGrip(changes) {
    const grip = { ...this.grip, ...changes };
    if (JSON.stringify(grip) === JSON.stringify(this.grip)) return;
    this.grip = grip;
    this.#drawGrip();
  }

  /** @param {import("./layout.js").Dot} dot */
  placeAt(dot, side = this.state.side) {
    const layout = this.#layout;
    const { checkers } = this.state;
    return (layout && PLACES.find((place) => place in checkers[side] && holds(layout.reach(side, place), dot))) ?? null;
  }

  /** @param {number} place */
  canLift(place) {
    return place !== OFF && this.state.checkers[this.state.side][place] > 0;
  }

  /** @param {number} from @param {number} to */
  canLand(from, to) {
    return this.state.landings.get(from)?.some((landing) => landing.to === to) ?? false;
  }

  /** @param {number} place @param {import("./layout.js").Dot} dot */
  carry(place, { x, y }) {
    this.#checkers.carry(this.state.side, place, { x, y });
  }

  letGo() {
    this.#loosen();
    this.#draw(SNAP_MS);
  }

  /** A place was tapped, or pressed with a key. @param {number} place */
  activate(place) {
    const { chosen } = this.grip;
    if (!this.state.open) return;
    if (chosen !== null && chosen !== place) this.emit({ kind: "move", from: chosen, to: place });
    else if (chosen === null && this.state.tapChooses && this.state.landings.has(place))
      this.setGrip({ chosen: place });
    else this.emit({ kind: "tap", place });
  }

  /** @param {Gesture} gesture */
  emit(gesture) {
    this.#loosen();
    this.#onGesture?.(gesture);
    this.#draw(SNAP_MS);
  }
}
