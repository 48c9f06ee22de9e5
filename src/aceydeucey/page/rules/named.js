/** The rule sets that a player has named and kept. */
import { titled } from "../dom.js";
import { say } from "../labels/say.js";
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
