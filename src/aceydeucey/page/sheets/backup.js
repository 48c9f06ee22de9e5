/** Back up and Restore: a player's games, progress and settings as one file. */

import { fill, h, icon, iconButton, loadStyles, problem } from "../dom.js";
import { download } from "../download.js";
import { say } from "../labels/say.js";
import { showAgain } from "../pages.js";
import { server } from "../server.js";
import { openSheet, whileOpen } from "../sheet.js";

await loadStyles("share");

export const backUp = () => download({ type: "backup" });

/** @param {string[]} lines */
const done = (lines) => h("div", { class: "callout" }, icon("checked"), h("p", {}, lines.join(" ")));

/** @param {string} label */
function working(label) {
  const bar = h("progress", { "aria-label": label });
  return { bar, element: h("div", { class: "working" }, label, bar) };
}

/** @param {File} [dropped] one to offer for restoring */
export function openRestore(dropped) {
  const outcome = h("div", { role: "status" });
  const picker = h("input", { type: "file", hidden: true });
  const offered = dropped instanceof File ? dropped : undefined;

  /** @param {string} label @param {(bar: HTMLProgressElement) => Promise<string[]>} work */
  async function attempt(label, work) {
    const { bar, element } = working(label);
    fill(outcome, element);
    for (const each of [save, load]) each.disabled = true;
    fill(outcome, await work(bar).then(done, problem));
    for (const each of [save, load]) each.disabled = false;
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {File} content */
  const restore = (content) =>
    attempt(say("backup.restoring"), async (bar) => {
      const { report } = await server.ask({ type: "restore", content }, signal, (value) => {
        bar.value = value;
      });
      if (location.hash.startsWith("#/games")) signal.addEventListener("abort", showAgain);
      return report;
    });

  const save = iconButton(
    say("backup.backUp"),
    "download",
    () => attempt(say("backup.backingUp"), () => backUp().then(() => [say("backup.saved")])),
    offered ? "" : "primary",
  );
  const load = offered
    ? iconButton(say("backup.restoreThis", { name: offered.name }), "replay", () => restore(offered), "primary")
    : iconButton(say("backup.restore"), "replay", () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) restore(file).then(() => Object.assign(picker, { value: "" }));
  });
  const parts = [
    h("p", {}, say("backup.aboutBackUp")),
    save,
    ...(server.isGuest ? [] : [h("p", {}, say("backup.aboutRestore")), load, picker]),
  ];
  const signal = whileOpen(openSheet(say("backup.title"), [h("div", { class: "fields backup" }, ...parts, outcome)]));
}
