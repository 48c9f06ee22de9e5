/** The thirty checkers. Each keeps its element for life, so a change of position is a set of journeys. */
import { redraw, svg } from "../dom.js";
import { BAR, OFF, PLACES, SIDES } from "./places.js";

/** @typedef {import("./places.js").Side} Side */
/** @typedef {import("./layout.js").Dot} Dot */
/** @typedef {{element: SVGGElement, at: Dot | null}} Checker */

/** @param {Dot} dot */
const translate = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

/** @param {Side} side @returns {Checker} */
const newChecker = (side) => ({
  at: null,
  element: svg(
    "g",
    { class: `checker ${side}` },
    svg("use", { href: `#checker-${side}`, class: "face" }),
    svg("use", { href: `#slab-${side}`, class: "edge" }),
    svg("text"),
  ),
});

/** Where a checker is drawn at this instant, which in flight is not yet where it belongs. @param {Checker} checker */
function whereNow({ element, at }) {
  if (!element.getAnimations().length) return at;
  const { e, f } = new DOMMatrix(getComputedStyle(element).transform);
  return { x: e, y: f };
}

export class CheckerLayer {
  element = svg("g");
  /** @type {Record<Side, Checker[][]>} */
  #stacks = { w: PLACES.map(() => []), b: PLACES.map(() => []) };
  /** @type {Checker | undefined} */
  #carried;

  /**
   * @param {import("./layout.js").Layout} layout @param {import("./places.js").Checkers} checkers
   * @param {number} duration of the journeys, in milliseconds
   */
  arrange(layout, checkers, duration) {
    const travellers = new Set(SIDES.flatMap((side) => this.#restack(side, checkers[side])));
    for (const side of SIDES) {
      for (const [place, stack] of this.#stacks[side].entries()) {
        for (const [index, checker] of stack.entries()) {
          const { element } = checker;
          const travels = travellers.has(checker);
          const counted = index === stack.length - 1 && place !== OFF && stack.length > (place < BAR ? 5 : 0);
          redraw(element.children[2], counted && stack.length, () => [counted && String(stack.length)]);
          if (travels) {
            element.classList.toggle("off", place === OFF);
            element.dataset.place = String(place);
          }
          if (checker === this.#carried) continue;
          const delay = travels && place === BAR && travellers.size === 2 ? duration * 0.6 : 0;
          this.#send(checker, layout.slot(side, place, index, stack.length), duration, delay, travels);
          if (travels) this.element.append(element);
        }
      }
    }
  }

  /** Move checkers between one side's stacks until the counts are right. @param {Side} side @param {number[]} counts */
  #restack(side, counts) {
    const stacks = this.#stacks[side];
    const spare = stacks.flatMap((stack, place) => stack.splice(counts[place] ?? 0));
    const arrived = [];
    for (const [place, stack] of stacks.entries()) {
      while (stack.length < counts[place]) {
        const checker = spare.shift() ?? newChecker(side);
        stack.push(checker);
        arrived.push(checker);
      }
    }
    return arrived;
  }

  /** @param {Checker} checker @param {Dot} to @param {number} duration @param {number} delay @param {boolean} lifted */
  #send(checker, to, duration, delay, lifted) {
    const { element, at } = checker;
    if (at?.x === to.x && at.y === to.y) return;
    const from = whereNow(checker);
    for (const flight of element.getAnimations()) flight.cancel();
    checker.at = to;
    element.style.transform = translate(to);
    if (!from || !duration) return;
    const midway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const path = [translate(from), translate(midway, lifted ? 1.16 : 1), translate(to)];
    element.animate({ transform: path }, { duration, delay, easing: "cubic-bezier(.3,.1,.25,1)", fill: "backwards" });
  }

  /** Hold the top checker of a stack under the pointer. @param {Side} side @param {number} place @param {Dot} dot */
  carry(side, place, dot) {
    if (!this.#carried) {
      this.#carried = this.#stacks[side][place].at(-1);
      if (!this.#carried) return;
      for (const flight of this.#carried.element.getAnimations()) flight.cancel();
      this.element.append(this.#carried.element);
    }
    this.#carried.at = dot;
    this.#carried.element.style.transform = translate(dot, 1.14);
  }

  /** Let go; the next `arrange` takes the checker on from where it was dropped. */
  release() {
    this.#carried = undefined;
  }
}
