import { h } from "../dom.js";
import { shielded } from "../taps.js";

/** What lies on the board to tell or ask something. @param {string} label @param {import("../dom.js").Child[]} children @param {string} [kind] */
export const card = (label, children, kind = "") =>
  shielded(h("section", { class: `card ${kind}`, "aria-label": label, tabindex: -1 }, ...children));
