/** Cards laid on the board: the opening dice, the double picker and questions. */

import { die } from "../board/die.js";
import { other, SIDES } from "../board/places.js";
import { shortHash } from "../dice/marks.js";
import { button, h, icon, row, unseen } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { server } from "../server.js";
import { card } from "./card.js";

/** @typedef {import("./questions.js").Questions} Questions */
/** @typedef {import("../protocol.js").View} View */

/** In letters. A longer title would break into shreds on an upright board. */
const SLIM_TITLE = 17;

/** A button for what cannot be undone. Enter does not press it; Space does. @param {string} label @param {() => void} act */
export const confirmButton = (label, act) =>
  button(label, act, "primary", { onkeydown: (event) => event.key === "Enter" && event.preventDefault() });

/** @param {View} view @param {import("../protocol.js").Beat} beat */
export function openingCard(view, { dice, side, caption }) {
  const { seats, dice_check } = view;
  const throws = SIDES.map((owner, index) => h("span", {}, die(dice[index], owner), h("bdi", {}, seats[owner].name)));
  return card(say("cards.whoStarts"), [
    h("h2", {}, side ? say("cards.theHigherDieStarts") : say("cards.aTie")),
    h("div", { class: "opening" }, ...throws),
    h("p", {}, caption),
    dice_check && h("p", { class: "about" }, ...sayWith("cards.diceSealed", { hash: h("code", {}, shortHash(view)) })),
  ]);
}

/** While the dice wait for the seed of a friend who is not there. @param {View} view @param {string} name */
export const sealingCard = (view, name) =>
  card(say("cards.sealingTheDice"), [
    h("h2", {}, say("cards.waitingFor", { name })),
    h("p", {}, say("cards.gameBeginsSoonYou")),
    h("p", { class: "about" }, ...sayWith("cards.serverSecretSealed", { hash: h("code", {}, shortHash(view)) })),
  ]);

/**
 * @param {Pick<import("./game.js").Game, "act">} game
 * @param {Pick<View, "namings" | "side"> & {can: {undo: boolean}}} view
 * @param {number} [hinted] the double to mark
 */
export function pickerCard(game, { namings, side, can }, hinted) {
  const options = namings.map(({ double, moves, complement, complement_moves, again }) => {
    const count = complement
      ? [`${moves} + ${complement_moves}`, h("span", { class: "unit" }, " ", say("cards.movesUnit"))]
      : [say("count.moves", { count: moves })];
    const next = again ? say("common.throwAgain") : say("cards.noNewThrow");
    const label = say(complement ? "cards.doubleAndComplement" : "cards.doubleAlone", { double, complement });
    const then = complement > 0 && h("span", { class: "then" }, "›", die(complement, side), die(complement, side));
    return h(
      "button",
      { onclick: () => game.act({ kind: "name", double }), class: double === hinted && "hinted" },
      unseen(double === hinted ? `${label} ${say("coach.hinted")}` : label),
      h("span", { class: "doubles", "aria-hidden": "true" }, die(double, side), die(double, side), then),
      h("b", {}, ...count),
      h("span", { class: again ? "again" : "no-throw" }, next),
    );
  });
  const undo = h(
    "button",
    { class: "back", onclick: () => game.act({ kind: "undo" }) },
    icon("undo"),
    say("common.undo"),
  );
  return card(say("common.nameADouble"), [...options, can.undo && undo], "picker");
}

/**
 * A slim card, since the position has to be seen to be judged.
 * @param {string} title @param {string} text @param {HTMLElement[]} answers
 */
const question = (title, text, ...answers) =>
  card(
    title,
    [h("div", {}, h("h2", {}, title), h("p", {}, text)), row(...answers)],
    title.length > SLIM_TITLE ? "question broad" : "question",
  );

/** @param {Questions} questions @param {View} view @param {"double" | "drop"} kind */
export function confirmCard(questions, { scene }, kind) {
  const stake = scene.cube?.value ?? 1;
  const answers = [
    button(say("common.notNow"), () => questions.confirm(undefined)),
    confirmButton(kind === "drop" ? say("cards.yesDrop") : say("cards.yesDouble"), () => questions.decide({ kind })),
  ];
  if (kind === "drop")
    return question(say("cards.dropQuestion"), say("cards.youLosePoint", { count: stake }), ...answers);
  return question(say("cards.doubleTo", { stake: 2 * stake }), say("cards.takenCubeTheirs"), ...answers);
}

/** @param {Questions} questions @param {View} view */
export function doubledCard(questions, { seats, side, scene }) {
  const stake = scene.cube?.value ?? 1;
  return question(
    seats[other(side)].you ? say("cards.youDouble") : say("cards.doubles", { name: seats[other(side)].name }),
    say("cards.takeOrDrop", { doubled: 2 * stake, stake }),
    button(say("cards.drop"), () => questions.confirm("drop")),
    button(say("cards.take"), () => questions.decide({ kind: "take" }), "primary"),
  );
}

/** @param {Questions} questions @param {View} view */
export const resignationCard = (questions, { seats, side, offer }) =>
  question(
    seats[other(side)].you
      ? say("cards.youOfferToResign")
      : say("cards.offersToResign", { name: seats[other(side)].name }),
    offer,
    button(say("common.playOn"), () => questions.decide({ kind: "decline" })),
    confirmButton(say("cards.accept"), () => questions.decide({ kind: "accept" })),
  );

/** @param {NonNullable<View["lesson"]>} lesson */
export function lessonCard({ chapter, titles, state }) {
  const retry = () => server.send({ type: "lesson", chapter });
  const last = chapter === titles.length;
  const primary = { class: "button primary", "data-default": true };
  const onward = last
    ? h("a", { ...primary, href: "#/new" }, say("cards.playAGame"))
    : h("a", { ...primary, href: `#/learn/${chapter + 1}` }, say("cards.next"), icon("next"));
  const passed = state === "passed";
  const again = button(say("common.tryAgain"), retry, passed ? "quiet" : "primary", { "data-default": !passed });
  return card(say("cards.lesson"), [row(again, passed && onward)], "compact");
}
