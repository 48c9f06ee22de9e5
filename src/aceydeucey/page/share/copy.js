import { button, fill, h, icon, row } from "../dom.js";
import { say } from "../labels/say.js";

const COPIED_MS = 2500;

/** Returns whether it worked. The clipboard API is missing on plain HTTP, as on a home network. @param {HTMLTextAreaElement} field */
export function copyFrom(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/**
 * Text to be taken elsewhere, with a button that copies it.
 * @param {string} label @param {string} text @param {import("../dom.js").Child[]} buttons to stand beside that one
 */
export function copyField(label, text, ...buttons) {
  const field = h("textarea", { readonly: true, rows: text.length > 80 ? 4 : 2, "aria-label": label }, text);
  field.addEventListener("focus", () => field.setSelectionRange(0, text.length));
  const status = h("span", { class: "unseen", role: "status" });
  const rest = () => fill(copy, icon("copy"), say("share.copy"));
  const copy = button("", () => {
    const copied = copyFrom(field);
    if (copied) copy.focus();
    fill(copy, icon("done"), copied ? say("share.copied") : say("share.selected"));
    fill(status, copied ? say("common.copied") : say("share.selectedCopyThere"));
    setTimeout(rest, COPIED_MS);
  });
  rest();
  return h("div", { class: "copy" }, field, row(copy, ...buttons), status);
}
