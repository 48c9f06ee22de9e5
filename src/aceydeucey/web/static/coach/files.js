/** A record that is dropped anywhere on the page, or picked, goes to the review screen. */
import { showAgain } from "../pages.js";

export const chosen = { file: /** @type {File | undefined} */ (undefined) };

/** @param {File | undefined} file */
export function reviewFile(file) {
  if (!file) return;
  chosen.file = file;
  if (location.hash === "#/review/file") showAgain();
  else location.hash = "#/review/file";
}

export function acceptDrops() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    reviewFile(event.dataTransfer.files[0]);
  });
}
