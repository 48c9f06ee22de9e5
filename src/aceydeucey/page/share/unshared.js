import { h, loadStyles } from "../dom.js";
import { openSheet } from "../sheet.js";
import { listAccess } from "./access.js";
import { copyField } from "./copy.js";

await loadStyles("share");

/**
 * Say how to share a server that is not shared.
 * @param {string} title @param {string} who could then reach it @param {boolean} [withDevices]
 */
export function openUnshared(title, who, withDevices) {
  const list = h("div");
  if (withDevices) listAccess(list);
  openSheet(title, [
    h(
      "p",
      {},
      "This board is not shared: only this computer can reach it. Stop it with Ctrl+C in its terminal, and start it like this:",
    ),
    copyField("The command", "aceydeucey serve --share"),
    h(
      "p",
      {},
      `Then ${who} can reach it on the same Wi-Fi. Your games are kept, and nobody gets in without a link from you.`,
    ),
    withDevices && list,
  ]);
}
