/** A position as the editor holds it, the fields that change it, and its text. The server judges the text. */
import { FACES } from "../board/die.js";
import { BAR, OFF, PLACES, RESERVE, SIDE_NAMES, SIDES } from "../board/places.js";
import { h, titled } from "../dom.js";
import { labelled, segments, toggle } from "../fields.js";
import { server } from "../server.js";
import { ruleToggles } from "../sheets/setup.js";

/**
 * @typedef {object} Parts
 * @property {string} stage
 * @property {string} preset
 * @property {string[]} switches
 * @property {{length: number, score: number[], crawford: boolean} | null} match
 * @property {Record<import("../protocol.js").Side, number>} pips
 * @property {boolean} spares_in_reserve
 * @property {string} start the text of a game's first position, under these rules
 * @property {string} fault why the position cannot be, if it cannot
 * @property {string | null} notice what a pasted ID asked for that we do not play
 * @property {{xgid: string, gnubg: string, note: string | null} | null} ids for backgammon
 */
/** @typedef {import("./types.js").Position & Parts} Setting */

/** @type {[Setting["turn"], string][]} */
export const HANDS = SIDES.map((side) => [side, SIDE_NAMES[side]]);
const STAGES = [
  ["roll", "To throw"],
  ...FACES.flatMap((high) => FACES.slice(0, high).map((low) => [`${high}${low}`, `Threw ${high}-${low}`])),
  ["name", "To name a double"],
  ...FACES.map((face) => [`n${face}${face}`, `Named ${face}-${face}`]),
  ...FACES.map((face) => [`c${face}${face}`, `Complement ${face}-${face}`]),
  ...FACES.map((face) => [`c${face}${face}r`, `Complement ${face}-${face}, then throws`]),
  ["doubled", "Has doubled"],
];
const CUBES = [
  ["", "No cube"],
  ["1", "Centred"],
  ...[2, 4, 8, 16].flatMap((value) => [
    [`${value}w`, `White's, at ${value}`],
    [`${value}b`, `Black's, at ${value}`],
  ]),
];

/** @param {number} place */
export const written = (place) => ({ [OFF]: "off", [BAR]: "bar", [RESERVE]: "res" })[place] ?? place;

/** @param {Setting["cube"]} cube */
const cubeText = (cube) => (cube ? `${cube.value}${cube.owner ?? ""}` : "");

/** @param {Setting} setting */
export function textOf({ checkers, turn, stage, preset, switches, cube, match }) {
  const sides = [checkers.w, checkers.b].map((side) =>
    PLACES.flatMap((place) => (side[place] ? `${side[place]}@${written(place)}` : [])).join(","),
  );
  const score = match ? [`match=${match.length}`, `score=${match.score.join("-")}`, match.crawford && "crawford"] : [];
  const keys = [`rules=${[preset, ...switches]}`, cube && `cube=${cubeText(cube)}`, ...score];
  return [...sides, turn, stage, ...keys.filter(Boolean)].join(":");
}

/** @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => void} onChange */
function menu(label, options, value, onChange) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  const items = all.map(([each, words]) => h("option", { value: each, selected: each === value }, words));
  const select = h("select", { id: label, onchange: () => onChange(select.value) }, ...items);
  return labelled(label, select);
}

/** @param {number} first @param {number} last */
const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => [`${first + n}`, `${first + n}`]);

/** @param {Setting} setting @param {(changes: Partial<Setting>) => void} change */
export function settingFields({ turn, stage, preset, switches, cube, match }, change) {
  /** @param {string} text */
  const setCube = (text) => {
    const owner = SIDES.find((side) => text.endsWith(side)) ?? null;
    change({ cube: text ? { value: Number.parseInt(text, 10), owner } : null });
  };
  /** @param {string} length */
  const setMatch = (length) =>
    change({ match: length ? { score: [0, 0], crawford: false, ...match, length: Number(length) } : null });
  const scores = match
    ? HANDS.map(([, name], index) =>
        menu(`${name}'s score`, numbers(0, Math.min(match.length, 99) - 1), `${match.score[index]}`, (points) =>
          change({ match: { ...match, score: match.score.with(index, Number(points)) } }),
        ),
      )
    : [];
  const rules = Object.keys(server.catalogue.presets).map((name) => [name, titled(name)]);
  return {
    terms: [
      segments("Whose turn", HANDS, turn, (side) => change({ turn: side })),
      menu("Stage", STAGES, stage, (picked) => change({ stage: picked })),
      menu("Cube", CUBES, cubeText(cube), setCube),
      menu("Match to", [["", "Single games"], ...numbers(1, 25)], `${match?.length ?? ""}`, setMatch),
      ...scores,
      menu("Rules", rules, preset, (picked) => change({ preset: picked, switches: [] })),
      match && toggle("Crawford game", match.crawford, (crawford) => change({ match: { ...match, crawford } })),
    ],
    house: ruleToggles(preset, switches, (chosen) => change({ switches: chosen })),
  };
}
