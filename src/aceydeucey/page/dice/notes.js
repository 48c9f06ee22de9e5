/**
 * What this browser was told of each game's dice as the game went along. Nothing in it is ever replaced, since
 * its whole use is to hold the server to its first word.
 */

import { other, SIDES } from "../board/places.js";
import { randomHex } from "../hex.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Side} Side */
/** @typedef {import("../protocol.js").View} View */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} hash as first seen
 * @property {Partial<Record<Side, string>>} seeds as first seen
 * @property {Partial<Record<Side, string>>} given the seeds that this browser made
 * @property {boolean} [early] whether a guest was asked for a seed before the host, who knows the secret
 * @property {boolean} [set] whether the first dice came with a position that was set up, and were not drawn
 * @property {boolean} [brought] whether it came in the link that moved a seat here
 * @property {string[]} shown each pair of dice behind its place in the order, as in `7:52`
 */

const STORED = "aceydeucey.dice";
const KEPT_GAMES = 100;
/** Stands in for storage where the browser denies it, so that a game can still begin. @type {Entry[]} */
let entries = [];
const PACKED = /(\d+)-([0-9a-f]{64})-([0-9a-f]{32})-([0-9a-f]{32})/g;
/** @type {{table: number | null, text: string} | undefined} */
let fromLink;

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORED) ?? "");
    if (Array.isArray(stored)) entries = stored;
  } catch {}
  return entries;
}

/** @param {Entry} entry */
function save(entry) {
  entries = [...entries.filter(({ key }) => key !== entry.key), entry].slice(-KEPT_GAMES);
  try {
    localStorage.setItem(STORED, JSON.stringify(entries));
  } catch {}
}

/** Table numbers come round again when a database is replaced. @param {View} view */
const tableKey = ({ table, created }) => `${table}/${created}/`;

/** @param {View} view */
export const entryFor = (view) => load().find(({ key }) => key === tableKey(view) + view.dice_check?.game);

/** The throws in the move list. @param {View} view @param {number} game */
export const listedThrows = ({ lines }, game) => lines.flatMap((line) => (line.game === game && line.dice) || []);

/** What vouches for a seat's games, for the end of the link that moves it. @param {View} view */
export function packed(view) {
  const [side] = view.mine;
  const prefix = tableKey(view);
  return load()
    .filter(
      ({ key, early, given, seeds }) => key.startsWith(prefix) && !early && given[side] && given[side] === seeds[side],
    )
    .map(({ key, hash, seeds }) => [key.slice(prefix.length), hash, seeds.w, seeds.b].join("-"))
    .join("_");
}

/** Keep what a link has brought, until its table is seen. @param {number | null} table @param {string} text */
export function keepFromLink(table, text) {
  fromLink = { table, text };
}

/** @param {View} view @param {import("../protocol.js").DiceCheck} check */
function unpack(view, { game, due }) {
  const [side] = view.mine;
  for (const [, number, hash, w, b] of fromLink?.text.matchAll(PACKED) ?? []) {
    const key = tableKey(view) + number;
    // A link must never choose a seed that is still to be given.
    if (Number(number) > game - (due ? 1 : 0) || load().some((entry) => entry.key === key)) continue;
    save({ key, hash, seeds: { w, b }, given: { [side]: { w, b }[side] }, brought: true, shown: [] });
  }
  fromLink = undefined;
}

/** @param {View} view @param {import("../protocol.js").Beat[]} beats */
export function noteView(view, beats) {
  const check = view.dice_check;
  if (check && fromLink?.table === view.table) unpack(view, check);
  const known = check ? entryFor(view) : undefined;
  // A hash that is first seen beside its secret promises nothing.
  if (!check || (!known && check.secret)) return;
  const entry = known ?? { key: tableKey(view) + check.game, hash: check.hash, seeds: {}, given: {}, shown: [] };
  const before = JSON.stringify(known);
  for (const side of SIDES) if (check.seeds[side]) entry.seeds[side] ??= check.seeds[side];
  if (!check.drawn.length && listedThrows(view, check.game).length) entry.set = true;
  const thrown = beats.flatMap(({ draw, dice }) => (draw === null ? [] : `${draw}:${dice.join("")}`));
  const listed = check.drawn.map((dice, draw) => `${draw}:${dice.join("")}`);
  entry.shown = [...new Set([...entry.shown, ...thrown, ...listed])];
  if (JSON.stringify(entry) !== before) save(entry);
}

/**
 * This browser's seed for a side. It is the same on every try, or a server could refuse seeds until it liked one.
 * @param {View} view one that has been noted @param {Side} side
 */
export function seedFor(view, side) {
  const entry = entryFor(view);
  const seed = entry?.given[side] ?? randomHex();
  const early = entry?.early || (server.isGuest && !entry?.seeds[other(side)]);
  if (entry) save({ ...entry, early, given: { ...entry.given, [side]: seed } });
  return seed;
}
