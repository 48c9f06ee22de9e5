/** Keys that work anywhere on the playing screen. The board has its own, in board/keyboard.js. */
import { FACES } from "../board/die.js";
import { server } from "../server.js";
import { replay, step } from "./past.js";
import { withRest } from "./with-rest.js";

/** @typedef {import("./screen.js").PlayScreen} PlayScreen */

let byKeyboard = false;

/** @param {PlayScreen} screen */
export function listenToKeys(screen) {
  /** @param {Event} event */
  const noteDevice = ({ type }) => {
    byKeyboard = type === "keydown";
  };
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, noteDevice, { capture: true });
  document.addEventListener("keydown", (event) => screen.element.isConnected && pressKey(screen, event));
}

/** Keep a keyboard player's focus on what is asked, unless they have taken it elsewhere. @param {PlayScreen} screen */
export function keepFocus({ game, board }) {
  const focused = document.activeElement;
  if (!byKeyboard || game.awaiting || focused?.closest(".card, .lane")) return;
  if (focused !== document.body && !board.element.contains(focused)) return;
  /** @type {HTMLElement | null} */
  const asked = board.element.querySelector(".card, .lane .primary, .faces");
  if (asked) asked.focus();
  else if (game.phase === "move") board.focus();
  else if (focused instanceof SVGElement) focused.blur();
}

/** @param {PlayScreen} screen @param {KeyboardEvent} event */
function pressKey(screen, event) {
  const { game, parts } = screen;
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  // A key held down must not carry on into whatever is asked next.
  if (event.repeat && (key === "Enter" || key === " ") && !target.closest("input")) return event.preventDefault();
  if (document.querySelector("dialog") || target.closest("input") || event.altKey) return;

  const undo = () => game.act({ kind: "undo" });
  const earlier = () => step(game, -1);
  const later = () => step(game, 1);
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
      h: () => parts?.adviser.toggleHint(),
      s: () => game.swap(),
      r: () => replay(game),
      d: () => game.view?.scene.cube && game.propose("double", () => parts?.questions.confirm("double")),
      f: () => game.view?.can.finish && game.finish(),
      p: () => screen.announcer.say(game.view?.description),
      "/": () => screen.scoresheet.typeIn(),
      "?": () => withRest(({ openHelp }) => openHelp()),
      ...Object.fromEntries(
        FACES.map((face) => [
          face,
          () => parts?.keypad.press(face) || (game.phase === "name" && game.act({ kind: "name", double: face })),
        ]),
      ),
    }),
  };
  const command = event.ctrlKey || event.metaKey ? key === "z" && undo : keys[key.length > 1 ? key : key.toLowerCase()];
  if (!command) return;
  event.preventDefault();
  command();
}
