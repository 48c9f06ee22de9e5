/** The page's labels, by key. The type checker holds each call to its label's fields. */
import { LABELS, LANGUAGE } from "./en.js";

/** @typedef {keyof typeof LABELS} Key */
/** @typedef {string | number | undefined} Text */
/**
 * @template T
 * @typedef {T extends {other: infer Other} ? "count" | FieldsOf<Other>
 *   : T extends `${string}{${infer Field}}${infer Rest}` ? Field | FieldsOf<Rest> : never} FieldsOf
 */
/**
 * @template {Key} K
 * @template Value
 * @typedef {Record<FieldsOf<(typeof LABELS)[K]>, Value>} Fields
 */

const plurals = new Intl.PluralRules(LANGUAGE);

/** @param {Key} key @param {Record<string, Text | Node>} [fields] */
function parts(key, fields = {}) {
  /** @type {string | Record<string, string>} */
  const label = LABELS[key];
  const template = typeof label === "string" ? label : (label[plurals.select(Number(fields.count))] ?? label.other);
  return template.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? fields[part] : part;
    return value instanceof Node ? value : String(value ?? "");
  });
}

/**
 * @template {Key} K
 * @param {K} key @param {{} extends Fields<K, Text> ? [] : [Fields<K, Text>]} fields
 */
export const say = (key, ...fields) => parts(key, fields[0]).join("");

/**
 * A label whose fields may be elements, as the children of another.
 * @template {Key} K
 * @param {K} key @param {Fields<K, Text | Node>} fields
 */
export const sayWith = (key, fields) => parts(key, fields);
