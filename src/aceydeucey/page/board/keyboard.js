/** Each place as a button, for keyboards and screen readers. The arrows visit only the places that matter now. */

import { svg } from "../dom.js";
import { say } from "../labels/say-first.js";
import { facing, isPoint, other, PLACES, placeName } from "./places.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class PlaceButtons {
  #buttons = PLACES.map((place) => svg("rect", { class: "place", role: "button", rx: 12, "data-place": place }));
  element = svg("g", {}, ...this.#buttons.toReversed());
  #board;
  /** What the buttons were last described from. @type {unknown[]} */
  #described = [];

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    for (const [place, button] of this.#buttons.entries()) {
      button.addEventListener("keydown", (event) => this.#press(event, place));
      button.addEventListener("focus", () => {
        if (button.matches(":focus-visible")) board.setGrip({ hovered: place, over: place });
      });
      button.addEventListener("blur", () => board.setGrip({ hovered: null, over: null }));
      // A screen reader clicks without a pointer; a real press is captured by the board and never arrives here.
      button.addEventListener("click", (event) => event.detail === 0 && board.activate(place));
    }
  }

  /** The places that the arrows go round: where the chosen checker can land, or else what can move. */
  #stops() {
    const { state, grip } = this.#board;
    const landings = grip.chosen === null ? undefined : state.landings.get(grip.chosen);
    return (landings?.map(({ to }) => to) ?? [...state.landings.keys()]).sort((a, b) => b - a);
  }

  /** @param {import("./layout.js").Layout} layout */
  update(layout) {
    const { state } = this.#board;
    const { checkers, side, landings, open } = state;
    const [first] = this.#stops();
    const sources = [layout, state, first];
    if (sources.every((source, index) => source === this.#described[index])) return;
    this.#described = sources;
    for (const [place, button] of this.#buttons.entries()) {
      const own = checkers[side][place];
      const theirs = isPoint(place) ? checkers[other(side)][facing(place)] : 0;
      const stack = own
        ? say("count.checkers", { count: own })
        : theirs
          ? say("count.opposingCheckers", { count: theirs })
          : say("board.empty");
      const ways = landings
        .get(place)
        ?.map(({ to, hit }) => (hit ? say("board.withAHit", { to: placeName(to) }) : placeName(to)));
      const label = ways
        ? say("board.movable", { place: placeName(place), stack, ways: ways.join(", ") })
        : `${placeName(place)}, ${stack}`;
      const attributes = {
        ...layout.reach(side, place),
        display: place in checkers[side] ? "inline" : "none",
        "aria-label": label,
        "aria-disabled": !open,
        "data-movable": Boolean(ways),
        tabindex: place === first ? 0 : -1,
      };
      for (const [name, value] of Object.entries(attributes)) {
        if (button.getAttribute(name) !== String(value)) button.setAttribute(name, String(value));
      }
    }
  }

  /** Put the focus on a place that can be played, unless it is on one. */
  focus() {
    const stops = this.#stops().map((place) => this.#buttons[place]);
    if (!stops.some((button) => button === document.activeElement)) stops[0]?.focus();
  }

  /** @param {KeyboardEvent} event @param {number} place */
  #press(event, place) {
    const board = this.#board;
    const stops = this.#stops();
    const { chosen } = board.grip;
    if (!board.state.open || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS && stops.length) {
      const next = (stops.indexOf(place) + ARROWS[event.key] + stops.length) % stops.length;
      this.#buttons[stops[next]].focus();
    } else if (event.key === " " && chosen === null && board.state.landings.has(place)) {
      board.setGrip({ chosen: place });
      this.focus();
    } else if (event.key === "Escape" && chosen !== null) {
      board.letGo();
      this.#buttons[chosen].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (event.repeat) return;
      if (event.shiftKey) board.emit({ kind: "alike", from: place });
      else if (chosen === null) board.emit({ kind: "tap", place });
      else board.activate(place);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
