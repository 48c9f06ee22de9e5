/** Cards laid on the board: the opening dice, the double picker and questions. */
import { die, FACES } from "../board/die.js";
import { other, SIDES } from "../board/places.js";
import { shortHash } from "../dice/marks.js";
import { button, h, icon, plural, row, unseen } from "../dom.js";
import { server } from "../server.js";

/** @typedef {import("./questions.js").Questions} Questions */
/** @typedef {import("../protocol.js").View} View */
/** @typedef {import("../dom.js").Child} Child */

/** Longer than a double tap. */
const DELAY_MS = 550;
/** In letters. A longer title would break into shreds on an upright board. */
const SLIM_TITLE = 17;

/** @param {string} label @param {Child[]} children @param {string} [kind] */
export const card = (label, children, kind = "") =>
  h("section", { class: `card ${kind}`, "aria-label": label, tabindex: -1 }, ...children);

/** A button that a tap meant for whatever was there before cannot press. @param {HTMLButtonElement} control */
export function delayed(control) {
  control.disabled = true;
  setTimeout(() => control.removeAttribute("disabled"), DELAY_MS);
  return control;
}

/** A button for what cannot be undone. Enter does not press it; Space does. @param {string} label @param {() => void} act */
export const confirmButton = (label, act) =>
  delayed(button(label, act, "primary", { onkeydown: (event) => event.key === "Enter" && event.preventDefault() }));

/** @param {View} view @param {import("../protocol.js").Beat} beat */
export function openingCard(view, { dice, side, caption }) {
  const { seats, dice_check } = view;
  const throws = SIDES.map((owner, index) => h("span", {}, die(dice[index], owner), h("bdi", {}, seats[owner].name)));
  return card("Who starts", [
    h("h2", {}, side ? "The higher die starts" : "A tie"),
    h("div", { class: "opening" }, ...throws),
    h("p", {}, caption),
    dice_check && h("p", { class: "about" }, "The dice are sealed as ", h("code", {}, shortHash(view))),
  ]);
}

/** While the dice wait for the seed of a friend who is not there. @param {View} view @param {string} name */
export const sealingCard = (view, name) =>
  card("Sealing the dice", [
    h("h2", {}, `Waiting for ${name}`),
    h("p", {}, "The game begins as soon as you are both here: each browser adds a seed to the dice."),
    h("p", { class: "about" }, "The server's secret is sealed as ", h("code", {}, shortHash(view)), "."),
  ]);

/**
 * @param {Pick<import("./game.js").Game, "act">} game
 * @param {Pick<View, "namings" | "side"> & {can: {undo: boolean}}} view
 */
export function pickerCard(game, { namings, side, can }) {
  const options = namings.map(({ double, moves, complement, complement_moves, again }) => {
    const count = complement ? `${moves} + ${complement_moves} moves` : plural(moves, "move");
    const next = again ? "throw again" : "no new throw";
    const label = `Double ${double}${complement ? `, then double ${complement}` : ""}:`;
    const then = complement > 0 && h("span", { class: "then" }, "›", die(complement, side), die(complement, side));
    return h(
      "button",
      { onclick: () => game.act({ kind: "name", double }) },
      unseen(label),
      h("span", { class: "doubles", "aria-hidden": "true" }, die(double, side), die(double, side), then),
      h("b", {}, count),
      h("span", { class: again ? "again" : "no-throw" }, next),
    );
  });
  const undo = h("button", { class: "back", onclick: () => game.act({ kind: "undo" }) }, icon("undo"), "Undo");
  return card("Name a double", [...options, can.undo && undo], "picker");
}

/** Real dice, typed in. @param {Questions} questions @param {View} view @param {"throw" | "correct"} kind */
export function keypadCard(questions, { phase, side: toThrow, scene, seats }, kind) {
  const side = kind === "correct" ? scene.side : toThrow;
  const deciding = phase === "opening" && kind === "throw";
  const dice = [0, 0];
  const rows = SIDES.map((owner, row) => {
    const name = deciding ? `${seats[owner].name}: die` : `${row ? "Second" : "First"} die`;
    const keys = FACES.map((face) => {
      const press = () => {
        dice[row] = face;
        for (const key of keys) key.setAttribute("aria-pressed", String(key === keys[face - 1]));
        if (dice.every(Boolean)) questions.decide({ kind, dice });
      };
      const attributes = { "aria-label": `${name} ${face}`, "aria-pressed": "false", onclick: press };
      return h("button", attributes, die(face, deciding ? owner : side));
    });
    return h("div", { class: "faces" }, ...keys);
  });
  const ask = deciding ? "One die each: who starts?" : `Dice for ${seats[side].name}`;
  const title = kind === "correct" ? "What really fell?" : ask;
  const cancel = kind === "correct" && button("Cancel", () => questions.confirm(undefined));
  return card(title, [h("h2", {}, title), ...rows, cancel], "keypad");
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
    delayed(button("Not now", () => questions.confirm(undefined))),
    confirmButton(`Yes, ${kind}`, () => questions.decide({ kind })),
  ];
  if (kind === "drop") return question("Drop?", `You lose ${plural(stake, "point")}.`, ...answers);
  return question(`Double to ${2 * stake}?`, "If it is taken, the cube is theirs.", ...answers);
}

/** @param {Questions} questions @param {View} view */
export function doubledCard(questions, { seats, side, scene }) {
  const stake = scene.cube?.value ?? 1;
  return question(
    `${seats[other(side)].name} doubles`,
    `Play on for ${2 * stake}, or drop and lose ${stake}.`,
    delayed(button("Drop", () => questions.confirm("drop"))),
    delayed(button("Take", () => questions.decide({ kind: "take" }), "primary")),
  );
}

/** @param {Questions} questions @param {View} view */
export const resignationCard = (questions, { seats, side, offer }) =>
  question(
    `${seats[other(side)].name} offers to resign`,
    offer,
    delayed(button("Play on", () => questions.decide({ kind: "decline" }))),
    confirmButton("Accept", () => questions.decide({ kind: "accept" })),
  );

/** @param {NonNullable<View["lesson"]>} lesson */
export function lessonCard({ chapter, titles, state }) {
  const retry = () => server.send({ type: "lesson", chapter });
  const last = chapter === titles.length;
  const primary = { class: "button primary", "data-default": true };
  const onward = last
    ? h("a", { ...primary, href: "#/new" }, "Play a game")
    : h("a", { ...primary, href: `#/learn/${chapter + 1}` }, "Next", icon("next"));
  const passed = state === "passed";
  const again = button("Try again", retry, passed ? "quiet" : "primary", { "data-default": !passed });
  return card("Lesson", [row(again, passed && onward)], "keypad");
}
