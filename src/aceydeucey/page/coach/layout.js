/** What the screens for study are laid out with. */
import { button, h, loadStyles } from "../dom.js";
import { page } from "../pages.js";

/** @typedef {import("../dom.js").Child} Child */

await loadStyles("study");

/** @param {string} title @param {string} kind @param {Child[]} children */
export const studyPage = (title, kind, ...children) => page("study", `study ${kind}`, title, ...children);

/** @param {Child[]} children */
export const panel = (...children) => h("div", { class: "panel stack" }, ...children);

/** A board with a column of panels beside it, or under it. @param {HTMLElement} board @param {Child[]} panels */
export const boardAndPanels = (board, ...panels) =>
  h(
    "div",
    { class: "board-and-panels" },
    h("div", { class: "board-column" }, board),
    h("div", { class: "beside" }, ...panels),
  );

/** A progress bar, with the way to stop. @param {string} label @param {string} stop @param {() => void} onStop */
export function progress(label, stop, onStop) {
  const bar = h("progress", { "aria-label": label });
  return { bar, element: h("div", { class: "progress" }, bar, button(stop, onStop)) };
}
