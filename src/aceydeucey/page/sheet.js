import { h, squareButton } from "./dom.js";
import { say } from "./labels/say-first.js";
import { addSheetEntry, closeOnBack } from "./sheet-history.js";

closeOnBack(closeSheet);

/**
 * Open a modal dialog in place of any other. It leaves the page when it closes.
 * @param {string} title @param {import("./dom.js").Child[]} body @param {HTMLElement[]} [buttons]
 */
export function openSheet(title, body, buttons = []) {
  closeSheet();
  addSheetEntry();
  const close = squareButton(say("page.close"), "close", closeSheet);
  const content = h("div", { class: "body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, ...body);
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-labelledby": "sheet-title" },
    h("div", { class: "head" }, h("h2", { id: "sheet-title" }, title), close),
    content,
    buttons.length > 0 && h("div", { class: "foot row" }, ...buttons),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && closeSheet());
  // The focus stays in the sheet when what had it is taken away.
  const keepFocus = () => document.activeElement === document.body && content.focus({ preventScroll: true });
  new MutationObserver(keepFocus).observe(content, { childList: true, subtree: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheet() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** For listening that ends with a sheet. @param {HTMLDialogElement} dialog */
export function whileOpen(dialog) {
  const controller = new AbortController();
  dialog.addEventListener("close", () => controller.abort());
  return controller.signal;
}
