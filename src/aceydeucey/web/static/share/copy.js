import { button, fill, h, icon } from "../dom.js";

const COPIED_MS = 2500;

/**
 * Text to be taken elsewhere, with a button that copies it.
 * @param {string} label @param {string} text @param {import("../dom.js").Child[]} buttons to stand beside that one
 */
export function copyField(label, text, ...buttons) {
  const field = h("textarea", { readonly: true, rows: text.length > 80 ? 4 : 2, "aria-label": label }, text);
  field.addEventListener("focus", () => field.setSelectionRange(0, text.length));
  const status = h("span", { class: "unseen", role: "status" });
  const rest = () => fill(copy, icon("copy"), "Copy");
  const copy = button("", () => {
    field.focus();
    field.setSelectionRange(0, text.length);
    // The clipboard API is missing on plain HTTP, which is how a home network is reached.
    const copied = document.execCommand("copy");
    if (copied) copy.focus();
    fill(copy, icon("done"), copied ? "Copied" : "Selected");
    fill(status, copied ? "Copied." : "Selected: copy it from there.");
    setTimeout(rest, COPIED_MS);
  });
  rest();
  return h("div", { class: "copy" }, field, h("div", { class: "row" }, copy, ...buttons), status);
}
