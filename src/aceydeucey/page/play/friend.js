/** What is said of a friend who plays from another device. */
import { onSite } from "../host.js";
import { say } from "../labels/say-first.js";
import { offer, tell } from "../notice.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").View} View */
/** @typedef {import("../protocol.js").Friend} Friend */

/** Why the game is waiting. @param {View} view @param {Friend} friend */
export function waitingFor({ scene, side, dice_check, offer }, { name, connected }) {
  if (onSite) return say("friend.cannotReachSite", { name });
  if (server.me.reach === "none") return say("friend.cannotReach", { name });
  if (!connected) return say("friend.awayGameWillWait", { name });
  if (dice_check?.due) return say("common.sealingTheDice");
  if (offer) return say("friend.lookingYourOffer", { name });
  const moving = scene.side === side && scene.chain.some(({ state }) => state === "now");
  return moving ? say("friend.isMoving", { name }) : say("common.waitingFor", { name });
}

/** Tell of a change in the friend's wish for hints. @param {View | undefined} before @param {View} view */
export function tellAgreement(before, { table, friend }) {
  if (!friend || before?.table !== table || before.friend?.coach.theirs === friend.coach.theirs) return;
  const { mine, theirs } = friend.coach;
  const agree = () => server.send({ type: "coach", table, agree: true });
  if (!theirs) tell(say("friend.wouldRatherPlayWithout", { name: friend.name }));
  else if (mine) tell(say("friend.agreesHintsTutor", { name: friend.name }));
  else offer(say("friend.wouldLikeHintsTutor", { name: friend.name }), say("friend.agree"), agree);
}

/** @param {{name: string, rematch: boolean, begun: boolean}} wish */
export function againNews({ name, rematch, begun }) {
  if (begun) return say(rematch ? "friend.rematchBegun" : "friend.nextGameBegun", { name });
  return say(rematch ? "friend.wantsARematch" : "friend.readyForNextGame", { name });
}

/** Whether a friend is waiting on this player. @param {View} view */
export const isWaitedFor = ({ friend, phase, mine }) =>
  Boolean(friend && mine.length) && (phase === "over" ? friend?.again.theirs && !friend.next : phase !== "wait");
