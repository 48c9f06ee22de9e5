/** The files that were imported, which are kept with their reviews. */

import { button, fill, h, linkButton, when } from "../dom.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { showAgain } from "../pages.js";
import { server } from "../server.js";

/** @param {import("../protocol.js").ListedImport} file */
function fileRow({ id, name, added, players, terms, score }) {
  const what = h(
    "div",
    { class: "what" },
    h("b", {}, players),
    h("p", { class: "about" }, [name, when(added), terms].filter(Boolean).join(" · ")),
  );
  const item = h("li");
  const remove = () => server.ask({ type: "remove-import", file: id }).then(showAgain, tellError);
  const show = () =>
    fill(
      item,
      what,
      h("span", { class: "outcome" }, score),
      linkButton(say("common.review"), `#/review/file/${id}`),
      button(say("imports.remove"), confirm, "quiet"),
    );
  function confirm() {
    const keep = button(say("imports.keep"), show);
    fill(
      item,
      what,
      h("span", { class: "outcome" }, say("imports.removeQuestion")),
      button(say("imports.remove"), remove),
      keep,
    );
    keep.focus();
  }
  return show();
}

export async function importedFiles() {
  const { files } = server.isGuest ? { files: [] } : await server.ask({ type: "imports" });
  if (!files.length) return [];
  return [h("h2", {}, say("imports.title")), h("ul", { class: "panel games" }, ...files.map(fileRow))];
}
