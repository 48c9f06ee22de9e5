/** A rule set as a link. All of it is after the `#`, so it means the same on every board. */
import { rulesText } from "./named.js";

/** @param {import("../protocol.js").NamedRules} rules */
export function rulesAddress(rules) {
  // A messenger takes a comma or a last full stop for the end of a link.
  const name = encodeURIComponent(rules.name.toWellFormed()).replace(
    /[.!'()*~]/g,
    (it) => `%${it.charCodeAt(0).toString(16)}`,
  );
  return `#/family/${rulesText(rules).replaceAll(",", "+")}/${name}`;
}

/** The server says whether there are such rules. @param {string} text a link, perhaps among other words */
export function readRulesAddress(text) {
  const [, rules, encoded] = text.match(/#\/family\/([^/\s]+)\/?(\S*)/) ?? [];
  if (!rules) return undefined;
  const query = new URLSearchParams(`rules=${rules}&name=${encoded}`);
  const [preset, ...switches] = String(query.get("rules")).split(/[ ,]/);
  return { name: String(query.get("name")), preset, switches };
}
