/** Keeping a rule set, and the ways to one other than the questions: those that are kept, and a pasted link. */
import { button, fill, h, linkButton, problem, squareButton } from "../dom.js";
import { labelled } from "../fields.js";
import { say } from "../labels/say.js";
import { offerBriefly } from "../notice.js";
import { showAgain } from "../pages.js";
import { server } from "../server.js";
import { readRulesAddress, rulesAddress } from "./link.js";
import { cubeAllowed, rulesText } from "./named.js";

/** @typedef {import("../protocol.js").NamedRules} NamedRules */

/** Keep some rules, in place of their earlier name, and choose them for the next game. @param {NamedRules} rules */
export function keep(rules) {
  const { rule_sets, setup } = server.settings;
  const { preset, switches } = rules;
  const others = rule_sets.filter((kept) => rulesText(kept) !== rulesText(rules));
  if (others.some(({ name }) => name.toLowerCase() === rules.name.toLowerCase()))
    throw new Error(say("family.nameTaken"));
  if (others.length >= server.catalogue.most_rule_sets)
    throw new Error(say("family.tooMany", { count: others.length }));
  server.remember({ rule_sets: [rules, ...others] });
  server.remember({ setup: { ...setup, preset, switches, cube: setup.cube && cubeAllowed(rules) } });
}

/** @param {NamedRules[]} rule_sets */
function setKept(rule_sets) {
  server.remember({ rule_sets });
  if (location.hash === "#/family") showAgain();
}

/** @param {NamedRules} rules */
function keptRow(rules) {
  const { name } = rules;
  const forget = () => {
    const before = server.settings.rule_sets;
    setKept(before.filter((kept) => kept.name !== name));
    offerBriefly(say("family.forgotten", { name }), say("common.undo"), () => setKept(before));
  };
  const open = linkButton(say("family.open"), rulesAddress(rules));
  open.ariaLabel = say("family.openRules", { name });
  const remove = squareButton(say("family.forgetRules", { name }), "remove", forget, "");
  return h("li", {}, h("b", { class: "what" }, name), open, remove);
}

export function keptRules() {
  const { rule_sets } = server.settings;
  const list = h("ul", { class: "panel games" }, ...rule_sets.map(keptRow));
  return rule_sets.length > 0 && h("section", { class: "fields" }, h("h2", {}, say("family.kept")), list);
}

export function pasteForm() {
  const field = h("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
  const trouble = problem();
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const rules = readRulesAddress(field.value);
    if (rules) location.assign(rulesAddress(rules));
    else fill(trouble, say("family.notALink"));
  };
  const open = button(say("family.open"), () => {});
  return h("form", { class: "paste-rules", onsubmit }, labelled(say("family.pasteALink"), field), open, trouble);
}
