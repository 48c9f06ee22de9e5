/** A way to follow a link from inside the page. An app on an iPhone's home screen never gets the links that are tapped or scanned. */

import { fill, h, loadStyles, problem } from "../dom.js";
import { labelled } from "../fields.js";
import { say } from "../labels/say.js";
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
    else fill(trouble, say("share.notLinkBoardShould"));
  }
  return h(
    "form",
    { class: "paste", onsubmit: follow },
    labelled(say("share.pasteTheLink"), field),
    h("button", { class: "button primary" }, say("share.open")),
    trouble,
  );
}

export function openPaste() {
  const why = say("share.linkYouTapScan");
  openSheet(say("common.openALink"), [h("p", {}, why), pasteForm()]);
}
