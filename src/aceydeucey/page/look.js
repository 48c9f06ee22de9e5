/** The board, and light or dark. This browser keeps a copy of the choice, so that the page opens in it. */
import { server } from "./server.js";

const COPY = "aceydeucey.look.1";

/** @param {string} look the board, a space, and the theme */
function show(look) {
  const [board, theme] = look.split(" ");
  Object.assign(document.documentElement.dataset, { board, theme });
  for (const meta of document.querySelectorAll("meta[name=theme-color]"))
    meta.setAttribute("content", getComputedStyle(document.body).backgroundColor);
}

/** A browser may withhold its storage, and then the look only comes a moment later. @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {}
}

export function followLook() {
  let look = "felt system";
  withStorage((storage) => {
    look = storage.getItem(COPY) ?? look;
  });
  show(look);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(look));
  server.listen(({ type }) => {
    const chosen = `${server.settings.board} ${server.settings.theme}`;
    if ((type !== "welcome" && type !== "settings") || chosen === look) return;
    look = chosen;
    show(look);
    withStorage((storage) => storage.setItem(COPY, look));
  });
}
