/** Keys that work anywhere on the playing screen. The board has its own, in board/keyboard.js. */
import { server } from "../server.js";
import { openHelp } from "../sheets/help.js";

/** @param {import("./screen.js").PlayScreen} screen @param {KeyboardEvent} event */
export function pressKey(screen, event) {
  const { game } = screen;
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  // A key held down must not carry on into whatever is asked next.
  if (event.repeat && (key === "Enter" || key === " ") && !target.closest("input")) return event.preventDefault();
  if (document.querySelector("dialog") || target.closest("input") || event.altKey) return;

  const line = game.looking ?? game.view?.lines.length ?? 0;
  const undo = () => game.act({ kind: "undo" });
  const earlier = () => game.view?.lines.length && game.look(line - 1);
  const later = () => game.look(line + 1);
  const stepping = game.looking !== undefined || target.closest(".lines");
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Backspace: undo,
    PageUp: earlier,
    PageDown: later,
    Escape: () => screen.escape(),
    ...(stepping && { ArrowUp: earlier, ArrowLeft: earlier, ArrowDown: later, ArrowRight: later }),
    ...(!target.closest("button, a") && { Enter: () => screen.proceed(), " ": () => screen.proceed() }),
    ...(server.settings.letter_keys && {
      u: undo,
      h: () => screen.adviser.toggleHint(),
      s: () => game.swap(),
      r: () => game.replay(),
      d: () => game.view?.can.double && screen.confirm("double"),
      f: () => game.view?.can.finish && game.finish(),
      p: () => screen.announce(game.view?.description ?? ""),
      "/": () => screen.typeIn(),
      "?": openHelp,
      ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, () => screen.pressFace(face)])),
    }),
  };
  const command = event.ctrlKey || event.metaKey ? key === "z" && undo : keys[key.length > 1 ? key : key.toLowerCase()];
  if (!command) return;
  event.preventDefault();
  command();
}
