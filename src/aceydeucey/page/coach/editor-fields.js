/** The fields of the editor that change a position's terms. The server writes and judges the position. */

import { SIDE_NAMES, SIDES } from "../board/places.js";
import { h, titled } from "../dom.js";
import { labelled, segments, toggle } from "../fields.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { ruleToggles } from "../sheets/setup.js";

/** @typedef {import("../protocol.js").EditedPosition} Edited */

/** @type {[Edited["turn"], string][]} */
export const SIDE_CHOICES = SIDES.map((side) => [side, SIDE_NAMES[side]]);
/** @type {Edited["cube"][]} */
const CUBES = [
  null,
  { value: 1, owner: null },
  ...[2, 4, 8, 16].flatMap((value) => SIDES.map((owner) => ({ value, owner }))),
];

/** @param {Edited["cube"]} cube */
function cubeLabel(cube) {
  if (!cube) return say("editor.noCube");
  return cube.owner
    ? say("editor.ownedCube", { owner: SIDE_NAMES[cube.owner], value: cube.value })
    : say("editor.centred");
}

/** @param {Edited["stages"][number]} stage */
function stageLabel({ kind, dice: faces, again }) {
  const dice = faces.join("-");
  if (kind === "thrown") return say("editor.threw", { dice });
  if (kind === "named") return say("editor.named", { dice });
  if (kind === "complement")
    return again ? say("editor.complementThenThrows", { dice }) : say("editor.complement", { dice });
  return kind === "roll"
    ? say("editor.toThrow")
    : kind === "name"
      ? say("editor.toNameADouble")
      : say("editor.hasDoubled");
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

/** @param {Edited} edited @param {(changes: Partial<Edited>) => void} change */
export function editorFields({ turn, stage, stages, preset, switches, cube, match }, change) {
  const cubes = new Map([...CUBES, cube].map((each) => [cubeLabel(each), each]));
  const stageChoices = stages.map((each) => [each.code, stageLabel(each)]);
  /** @param {string} length */
  const setMatch = (length) =>
    change({ match: length ? { score: [0, 0], crawford: false, ...match, length: Number(length) } : null });
  const scores = match
    ? SIDE_CHOICES.map(([, name], index) =>
        menu(
          say("editor.score", { name }),
          numbers(0, Math.min(match.length, 99) - 1),
          `${match.score[index]}`,
          (points) => change({ match: { ...match, score: match.score.with(index, Number(points)) } }),
        ),
      )
    : [];
  const rules = Object.keys(server.catalogue.presets).map((name) => [name, titled(name)]);
  return {
    terms: [
      segments(say("editor.whoseTurn"), SIDE_CHOICES, turn, (side) => change({ turn: side })),
      menu(say("editor.stage"), stageChoices, stage, (picked) => change({ stage: picked })),
      menu(
        say("editor.cube"),
        [...cubes.keys()].map((label) => [label, label]),
        cubeLabel(cube),
        (label) => change({ cube: cubes.get(label) }),
      ),
      menu(
        say("editor.matchTo"),
        [["", say("editor.singleGames")], ...numbers(1, 25)],
        `${match?.length ?? ""}`,
        setMatch,
      ),
      ...scores,
      menu(say("common.rules"), rules, preset, (picked) => change({ preset: picked, switches: [] })),
      match &&
        toggle(say("editor.crawfordGame"), match.crawford, (crawford) => change({ match: { ...match, crawford } })),
    ],
    house: ruleToggles(preset, switches, (chosen) => change({ switches: chosen })),
  };
}
