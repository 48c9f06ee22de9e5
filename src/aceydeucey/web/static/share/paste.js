/** A way to follow a link from inside the page. An app on an iPhone's home screen never gets the links that are tapped or scanned. */
import { fill, h, loadStyles } from "../dom.js";
import { openSheet } from "../sheet.js";

await loadStyles("share");

export function pasteForm() {
  const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", inputmode: "url" };
  const field = h("input", { type: "text", id: "pasted", ...typing });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  function follow(event) {
    event.preventDefault();
    const text = field.value.trim();
    const token = (text.match(/#\/join\/([\w/-]+)/) ?? text.match(/^([\w-]{16,})$/))?.[1];
    if (token) location.assign(`#/join/${token}`);
    else fill(problem, "That is not a link to this board. It should have /#/join/ in it.");
  }
  return h(
    "form",
    { class: "paste", onsubmit: follow },
    h("label", { class: "field" }, h("span", {}, "Paste the link"), field),
    h("button", { class: "button primary" }, "Open"),
    problem,
  );
}

export function openPaste() {
  const why = "A link that you tap or scan opens in the browser, not in this app. Copy it and paste it here instead.";
  openSheet("Open a link", [h("p", {}, why), pasteForm()]);
}
