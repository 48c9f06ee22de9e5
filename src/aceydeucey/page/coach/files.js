/** A record that is dropped anywhere on the page, or picked, goes to the review screen. */
import { showAgain } from "../pages.js";
import { withRest } from "../play/with-rest.js";

export const chosen = { file: /** @type {File | undefined} */ (undefined), isFolder: false };

/** @param {File | undefined} file */
export function reviewFile(file, isFolder = false) {
  if (!file) return;
  if (/^aceydeucey-backup/.test(file.name)) return withRest(({ openBackup }) => openBackup(file));
  chosen.file = file;
  chosen.isFolder = isFolder;
  if (location.hash === "#/review/file") showAgain();
  else location.hash = "#/review/file";
}

export function acceptDrops() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const item = [...event.dataTransfer.items].find(({ kind }) => kind === "file");
    reviewFile(event.dataTransfer.files[0], item?.webkitGetAsEntry()?.isDirectory);
  });
}
