/** The line under the turn strip: what just went wrong, a rule on first meeting, or what to do next. */
import { server } from "../server.js";
import { waitingFor } from "./friend.js";

/** @param {import("../protocol.js").View} view @param {string} trouble */
function waiting(view, trouble) {
  if (view.friend) return view.mine.length ? waitingFor(view, view.friend) : "Your seat is on another device.";
  return view.dice_check?.due ? "Sealing the dice…" : trouble || `${view.seats[view.side].name} is thinking…`;
}

/**
 * @param {import("./game.js").Game} game @param {import("../protocol.js").View} view @param {string} trouble
 * @param {boolean} picking whether the double picker is on the board
 */
function prompt(game, view, trouble, picking) {
  const { seats, side, choices, scene } = view;
  const { name } = seats[side];
  const to = seats.w.person && seats.b.person ? `${name}: ` : "";
  const again = scene.side === side && scene.chain.some(({ kind, state }) => kind === "again" && state !== "lost");
  const [press, tap] = matchMedia("(pointer: coarse)").matches ? ["Hold", "Tap"] : ["Hold or right-click", "Click"];
  const next = server.settings.tap_chooses ? "to see where it can go" : `to play the ${game.nextDie}, or drag it`;
  const several = choices?.alike.length ? ` ${press} to move several.` : "";
  const ready = new Set(game.dice.filter(({ state }) => state === "ready").map(({ face }) => face));
  const swap = ready.size > 1 && !server.settings.tap_chooses ? ` ${tap} the dice to swap them.` : "";
  const counts = picking && view.namings[0]?.complement ? " The figures count its moves + its complement's." : "";
  const prompts = {
    opening: "Throw one die each, and say what fell.",
    throw: `${to}${again ? "Throw again." : "Your throw."}`,
    dice: "Throw the real dice, and say what fell.",
    move: `${to}${tap} a checker ${next}.${several}${swap}`,
    name: `${to}Acey-deucey! Name any double.${counts}`,
    done: `${to}${again ? "Press Done, then throw again." : "Press Done to end your turn."}`,
    doubled: `${to}Take or drop?`,
    resignation: `${to}Accept, or play on?`,
    over: view.result?.title ?? "",
    wait: waiting(view, trouble),
  };
  return prompts[view.phase];
}

/**
 * @param {import("./game.js").Game} game @param {string} trouble why the engine cannot answer yet, if it cannot
 * @param {boolean} picking
 * @returns {[text: string, kind: string]}
 */
export function note(game, trouble, picking) {
  const { view, scene, beat, looking } = game;
  if (game.refusal) return [game.refusal, "refusal"];
  if (!view || !scene) return [trouble, "soft"];
  if (game.finishing) return ["Finishing for you. Tap to take over.", ""];
  if (looking !== undefined) {
    const { side, text } = view.lines[looking];
    return [`${looking + 1} of ${view.lines.length} · ${view.seats[side].name}: ${text}`, ""];
  }
  const heldUp = view.friend ? !view.friend.connected : trouble;
  if (view.phase === "wait" && heldUp && !beat) return [waiting(view, trouble), ""];
  if (game.tip) return [game.tip, "tip"];
  if (scene.loss && (beat || view.phase !== "over")) return [scene.loss, "loss"];
  if (beat?.kind === "opening" || view.lesson) return ["", ""];
  if (beat) return [beat.caption, ""];
  return [prompt(game, view, trouble, picking), ""];
}
