/** From a gesture to the moves that it stands for, picked among those that the server has listed. */
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Choices} Choices */
/** @typedef {import("../protocol.js").Move} Move */

export const OWN_MOVE_MS = 190;

/** @param {Move[]} route */
const end = (route) => route[route.length - 1].to;

/** Among equally short ways, those that begin with the next die come first. @param {Move[][]} ways @param {number} die */
function preferring(ways, die) {
  /** @param {Move[]} way */
  const rank = (way) =>
    way.length * 4 + (way.slice(0, -1).some(({ hit }) => hit) ? 2 : 0) + (way[0].die === die ? 0 : 1);
  return ways.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * @param {import("../board/board.js").Gesture} gesture @param {Choices} choices
 * @param {number} die the next one to play @param {number[]} own the mover's checkers
 * @returns {Move[] | undefined}
 */
export function movesFor(gesture, { routes, pairs, alike }, die, own) {
  const ways = preferring(routes, die);
  /** @param {number} place */
  const leaving = (place) => ways.filter(([first]) => first.from === place);
  if (gesture.kind === "move") return leaving(gesture.from).find((way) => end(way) === gesture.to);
  if (gesture.kind === "alike") return alike.find(([first]) => first.from === gesture.from) ?? leaving(gesture.from)[0];
  const { place } = gesture;
  if (place > 0 && own[place] > 0) return leaving(place)[0];
  return pairs.find((pair) => end(pair) === place) ?? ways.find((way) => end(way) === place);
}

/** What to ask the server about a gesture that stands for no move. @param {import("../board/board.js").Gesture} gesture @param {number[]} own */
export function question(gesture, own) {
  if (gesture.kind !== "tap") return { from: gesture.from, to: gesture.kind === "move" ? gesture.to : null };
  const { place } = gesture;
  return place > 0 && own[place] > 0 ? { from: place, to: null } : { from: null, to: place };
}

/** The landing places to mark for each checker, the next die's first. @param {Choices} choices @param {number} die */
function landings({ routes }, die) {
  /** @type {import("../board/board.js").BoardState["landings"]} */
  const found = new Map();
  for (const route of preferring(routes, die)) {
    const known = found.get(route[0].from) ?? [];
    if (known.some(({ to }) => to === end(route))) continue;
    const label = route.length > 2 ? `${route[0].die}×${route.length}` : route.map((move) => move.die).join("+");
    found.set(route[0].from, [...known, { to: end(route), label, hit: route.some(({ hit }) => hit) }]);
  }
  return found;
}

/** What a board needs to offer some choices, in the player's own way. @param {Choices | null | undefined} choices @param {number} die */
export const offering = (choices, die) => ({
  mirrored: server.settings.mirrored,
  tapChooses: server.settings.tap_chooses,
  landings: choices ? landings(choices, die) : new Map(),
  alike: new Map(choices?.alike.map((run) => [run[0].from, run.length])),
});
