/** A way to follow a link from inside the page. An app on an iPhone's home screen never gets the links that are tapped or scanned. */
import { fill, h, loadStyles, problem } from "../dom.js";
import { labelled } from "../fields.js";
import { openSheet } from "../sheet.js";

await loadStyles("share");

export function pasteForm() {
  const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", inputmode: "url" };
  const field = h("input", { type: "text", id: "pasted", ...typing });
  const trouble = problem();
  /** @param {SubmitEvent} event */
  function follow(event) {
    event.preventDefault();
    const text = field.value.trim();
    const token = (text.match(/#\/join\/([\w/-]+)/) ?? text.match(/^([\w-]{16,})$/))?.[1];
    if (token) location.assign(`#/join/${token}`);
    else fill(trouble, "That is not a link to this board. It should have /#/join/ in it.");
  }
  return h(
    "form",
    { class: "paste", onsubmit: follow },
    labelled("Paste the link", field),
    h("button", { class: "button primary" }, "Open"),
    trouble,
  );
}

export function openPaste() {
  const why = "A link that you tap or scan opens in the browser, not in this app. Copy it and paste it here instead.";
  openSheet("Open a link", [h("p", {}, why), pasteForm()]);
}
