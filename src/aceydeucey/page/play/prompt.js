/** The line under the turn strip: what just went wrong, a rule on first meeting, or what to do next. */
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { waitingFor } from "./friend.js";

/** @param {import("../protocol.js").View} view @param {string} trouble */
function waiting(view, trouble) {
  if (view.friend) return view.mine.length ? waitingFor(view, view.friend) : say("prompt.yourSeatAnotherDevice");
  return view.dice_check?.due
    ? say("common.sealingTheDice")
    : trouble || say("prompt.isThinking", { name: view.seats[view.side].name });
}

/**
 * @param {import("./game.js").Game} game @param {import("../protocol.js").View} view @param {string} trouble
 * @param {boolean} picking whether the double picker is on the board
 */
function prompt(game, view, trouble, picking) {
  const { seats, side, choices, scene } = view;
  const { name } = seats[side];
  const to = seats.w.here && seats.b.here ? `${name}: ` : "";
  const again = scene.side === side && scene.chain.some(({ kind, state }) => kind === "again" && state !== "lost");
  const touch = matchMedia("(pointer: coarse)").matches;
  const { tap_chooses } = server.settings;
  const ready = new Set(game.dice.filter(({ state }) => state === "ready").map(({ face }) => face));
  const choose = say(touch ? "prompt.tapToChoose" : "prompt.clickToChoose");
  const play = say(touch ? "prompt.tapToPlay" : "prompt.clickToPlay", { die: game.nextDie });
  const several = choices?.alike.length
    ? ` ${say(touch ? "prompt.holdForSeveral" : "prompt.rightClickForSeveral")}`
    : "";
  const swap = ready.size > 1 && !tap_chooses ? ` ${say(touch ? "prompt.tapToSwap" : "prompt.clickToSwap")}` : "";
  const counts = picking && view.namings[0]?.complement ? ` ${say("prompt.figuresCountMovesComplement")}` : "";
  const prompts = {
    opening: say("prompt.throwOneDieEach"),
    throw: to + (again ? say("prompt.throwAgain") : say("prompt.yourThrow")),
    dice: say("prompt.throwRealDiceSay"),
    move: to + (tap_chooses ? choose : play) + several + swap,
    name: to + say("prompt.aceyDeuceyNameAny") + counts,
    done: to + (again ? say("prompt.pressDoneThenThrow") : say("prompt.pressDoneEndYour")),
    doubled: to + say("prompt.takeOrDrop"),
    resignation: to + say("prompt.acceptOrPlayOn"),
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
  if (game.finishing) return [say("prompt.finishingYouTapTake"), ""];
  if (looking !== undefined) {
    const { side, text } = view.lines[looking];
    return [
      say("prompt.lookingBack", { line: looking + 1, lines: view.lines.length, name: view.seats[side].name, text }),
      "",
    ];
  }
  const heldUp = view.friend ? !view.friend.connected : trouble;
  if (view.phase === "wait" && heldUp && !beat) return [waiting(view, trouble), ""];
  if (game.tip) return [game.tip, "tip"];
  if (scene.loss && (beat || view.phase !== "over")) return [scene.loss, "loss"];
  if (beat?.kind === "opening" || view.lesson) return ["", ""];
  if (beat) return [beat.caption, ""];
  return [prompt(game, view, trouble, picking), ""];
}
