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
  const { name, you } = seats[side];
  const to = seats.w.here && seats.b.here && !you ? `${name}: ` : "";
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
    throw: to + say(view.shut_out === side ? "prompt.shutOut" : again ? "prompt.throwAgain" : "prompt.yourThrow"),
    dice: you ? say("prompt.yourDice") : say("prompt.diceFor", { name }),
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
 * What is still to be said when news takes the prompt's place.
 * @param {import("./game.js").Game} game @param {import("../protocol.js").View} view
 */
function cueFor({ phase }, { seats, side }) {
  if (phase === "done") return ` ${say("prompt.pressDone")}`;
  if (phase !== "dice") return "";
  return ` ${seats[side].you ? say("prompt.yourDiceNow") : say("prompt.diceNowFor", { name: seats[side].name })}`;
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
    const { kind, side, text } = view.lines[looking];
    const what = kind === "play" ? `${view.seats[side].name}: ${text}` : text;
    return [say("prompt.lookingBack", { line: looking + 1, lines: view.lines.length, what }), ""];
  }
  const heldUp = view.friend ? !view.friend.connected : trouble;
  if (view.phase === "wait" && heldUp && !beat) return [waiting(view, trouble), ""];
  const cue = cueFor(game, view);
  if (game.declined) return [game.declined + cue, "loss"];
  // Of two people at one device, the other has their own prompts.
  if (game.passing && view.mine.length === 1) return [say("prompt.passing") + cue, ""];
  if (game.tip) return [game.tip + cue, "tip"];
  if (scene.loss && (beat || view.phase !== "over")) return [scene.loss + cue, "loss"];
  if (beat?.kind === "opening" || view.lesson) return ["", ""];
  if (beat) return [beat.caption, ""];
  return [prompt(game, view, trouble, picking), ""];
}
