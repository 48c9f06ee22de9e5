/** Form fields, each reporting its new value as it changes. */
import { h } from "./dom.js";

/**
 * One of a few choices, side by side.
 * @template {string | number | boolean} T
 * @param {string} legend @param {[value: T, label: string][]} choices @param {T} chosen
 * @param {(value: T) => void} onChange @param {string} [about]
 */
export function segments(legend, choices, chosen, onChange, about) {
  const labels = choices.map(([value, label]) => {
    const attributes = { type: "radio", name: legend, id: `${legend}:${value}`, checked: value === chosen };
    return h("label", {}, h("input", { ...attributes, onchange: () => onChange(value) }), label);
  });
  const note = about && h("p", { class: "about" }, about);
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "segments" }, ...labels), note);
}

/**
 * @param {string} label @param {boolean} checked @param {(on: boolean) => void} onChange
 * @param {{about?: string, disabled?: boolean}} [more]
 */
export function toggle(label, checked, onChange, { about, disabled } = {}) {
  const input = h("input", { type: "checkbox", role: "switch", id: label, checked, disabled });
  input.addEventListener("change", () => onChange(input.checked));
  const words = h("span", {}, h("b", {}, label), about && h("span", { class: "about" }, about));
  return h("label", { class: "switch" }, words, input);
}

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string} label @param {string} value @param {number} maxlength @param {(text: string) => void} onChange */
export function textField(label, value, maxlength, onChange) {
  const input = h("input", { type: "text", id: label, value, maxlength, autocomplete: "off" });
  input.addEventListener("input", () => onChange(input.value));
  return labelled(label, input);
}
