/** The names of rule sets, such as those that a player has kept, and of a new game's choices. */
import { titled } from "../dom.js";
import { say } from "../labels/say-first.js";
import { server } from "../server.js";

/** @typedef {{preset: string, switches: string[]}} RuleSet */

/** As in `european,doubles-again`. @param {RuleSet} rules */
export const rulesText = ({ preset, switches }) => [preset, ...switches.toSorted()].join();

/** @param {RuleSet} rules */
export const keptAs = (rules) => server.settings.rule_sets.find((kept) => rulesText(kept) === rulesText(rules));

/** @param {RuleSet} rules */
export function rulesName(rules) {
  const preset = titled(rules.preset);
  return keptAs(rules)?.name ?? (rules.switches.length ? say("setup.withHouseRules", { preset }) : preset);
}

/** @param {RuleSet} rules */
export const cubeAllowed = ({ preset, switches }) =>
  !server.catalogue.cubeless.some((name) => [preset, ...switches].includes(name));

/** @param {import("../protocol.js").GameOptions} setup */
export const describeSetup = ({ opponent, level, preset, switches, match, cube, manual_dice }) =>
  [
    opponent === "person" ? say("setup.twoPeople") : say("setup.computer", { level }),
    rulesName({ preset, switches }),
    match ? say("setup.matchTo", { match }) : say("setup.singleGame"),
    cube && say("setup.cube"),
    manual_dice && say("setup.realDice"),
  ]
    .filter(Boolean)
    .join(" · ");
