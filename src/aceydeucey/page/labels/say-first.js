/** The labels for the first screen's modules, by key. The type checker holds each call to its label's fields. */
import { FIRST_LABELS, LANGUAGE } from "./en-first.js";

/** @typedef {string | number | undefined} Text */
/**
 * @template T
 * @typedef {T extends {other: infer Other} ? "count" | FieldsOf<Other>
 *   : T extends `${string}{${infer Field}}${infer Rest}` ? Field | FieldsOf<Rest> : never} FieldsOf
 */
/**
 * @template Label, Value
 * @typedef {Record<FieldsOf<Label>, Value>} Fields
 */

const plurals = new Intl.PluralRules(LANGUAGE);

/** @param {string | Record<string, string>} label @param {Record<string, Text | Node>} [fields] */
function parts(label, fields = {}) {
  const template = typeof label === "string" ? label : (label[plurals.select(Number(fields.count))] ?? label.other);
  return template.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? fields[part] : part;
    return value instanceof Node ? value : String(value ?? "");
  });
}

/** @template {Record<string, string | Record<string, string>>} Labels @param {Labels} labels */
export const wordsFrom = (labels) => ({
  /**
   * @template {keyof Labels} K
   * @param {K} key @param {{} extends Fields<Labels[K], Text> ? [] : [Fields<Labels[K], Text>]} fields
   */
  say: (key, ...fields) => parts(labels[key], fields[0]).join(""),
  /**
   * A label whose fields may be elements, as the children of another.
   * @template {keyof Labels} K
   * @param {K} key @param {Fields<Labels[K], Text | Node>} fields
   */
  sayWith: (key, fields) => parts(labels[key], fields),
});

export const { say } = wordsFrom(FIRST_LABELS);
