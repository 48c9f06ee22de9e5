/** What is said of a friend who plays from another device. */
import { offer, tell } from "../notice.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").View} View */
/** @typedef {import("../protocol.js").Friend} Friend */

/** Why the game is waiting. @param {View} view @param {Friend} friend */
export function waitingFor({ scene, side, dice_check, offer }, { name, connected }) {
  if (!connected) return `${name} is away. The game will wait, for days if need be.`;
  if (dice_check?.due) return "Sealing the dice…";
  if (offer) return `${name} is looking at your offer…`;
  const moving = scene.side === side && scene.chain.some(({ state }) => state === "now");
  return moving ? `${name} is moving…` : `Waiting for ${name}…`;
}

/** Tell of a change in the friend's wish for hints. @param {View | undefined} before @param {View} view */
export function tellAgreement(before, { table, friend }) {
  if (!friend || before?.table !== table || before.friend?.coach.theirs === friend.coach.theirs) return;
  const { mine, theirs } = friend.coach;
  const agree = () => server.send({ type: "coach", table, agree: true });
  if (!theirs) tell(`${friend.name} would rather play without hints and the tutor.`);
  else if (mine) tell(`${friend.name} agrees: hints and the tutor are on.`);
  else offer(`${friend.name} would like hints and the tutor on.`, "Agree", agree);
}

/** @param {{name: string, rematch: boolean, begun: boolean}} wish */
export function againNews({ name, rematch, begun }) {
  if (begun) return `${rematch ? "The rematch" : "The next game"} with ${name} has begun.`;
  return `${name} ${rematch ? "wants a rematch" : "is ready for the next game"}.`;
}

/** Whether a friend is waiting on this player. @param {View} view */
export const isWaitedFor = ({ friend, phase, mine }) =>
  Boolean(friend && mine.length) && (phase === "over" ? friend?.again.theirs && !friend.next : phase !== "wait");
