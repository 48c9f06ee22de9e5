/** The cards before and after a game: the welcome, the sealing of the dice, and the result. */
import { emblem } from "../board/die.js";
import { other } from "../board/places.js";
import { findingMark, shortHash } from "../dice/marks.js";
import { button, h, iconButton, linkButton, row } from "../dom.js";
import { server } from "../server.js";
import { openDevices, pairingTitle } from "../share/doors.js";
import { describeSetup, openInvitation, openSetup } from "../sheets/setup.js";
import { armed, card } from "./cards.js";
import { againNews } from "./friend.js";
import { look } from "./past.js";

/** @typedef {import("../protocol.js").View} View */

const guestCard = () =>
  card("Welcome", [
    emblem(),
    h("h2", {}, "Acey-Deucey"),
    h("p", {}, "You are a guest at this board. For a new game, ask your friend for an invitation."),
    h("p", { class: "about" }, "If your seat has moved to another device, your game goes on there."),
    row(linkButton("Your games", "#/games"), linkButton("Learn in 5 minutes", "#/learn/1")),
  ]);

export function welcomeCard() {
  if (server.isGuest) return guestCard();
  const { setup } = server.settings;
  const club =
    "No account is needed here: your games belong to this browser, and to the devices that you pair with it.";
  return card("Welcome", [
    emblem(),
    h("h2", {}, "Acey-Deucey"),
    h("p", {}, "The backgammon game where every checker starts off the board."),
    button("Play", () => server.send({ type: "new", setup }), "primary big", { "data-default": true }),
    h("p", { class: "about" }, describeSetup(setup)),
    row(button("Options", openSetup), linkButton("Learn in 5 minutes", "#/learn/1")),
    h(
      "div",
      { class: "row ways" },
      iconButton("Invite a friend", "friend", openInvitation, "quiet"),
      iconButton(pairingTitle(), "phone", openDevices, "quiet"),
    ),
    server.me.role === "member" && h("p", { class: "about" }, club),
  ]);
}

/** While the dice wait for the seed of a friend who is not there. @param {View} view @param {string} name */
export const sealingCard = (view, name) =>
  card("Sealing the dice", [
    h("h2", {}, `Waiting for ${name}`),
    h("p", {}, "The game begins as soon as you are both here: each browser adds a seed to the dice."),
    h("p", { class: "about" }, "The server's secret is sealed as ", h("code", {}, shortHash(view)), "."),
  ]);

/** The way on from a result. With a friend it takes both. @param {import("./game.js").Game} game @param {View} view */
function onward(game, { friend, result, mine }) {
  /** @param {string} label */
  const again = (label) => armed(button(label, () => game.again(), "primary big"));
  if (!friend) return [again(result?.final ? "Play again" : "Next game")];
  if (!mine.length) return [];
  if (friend.next) return [linkButton("Go to the rematch", `#/game/${friend.next}`, "primary big")];
  /** @param {string} text */
  const say = (text) => h("p", { class: "asked", role: "status" }, text);
  if (friend.again.mine)
    return [
      say(friend.connected ? `Waiting for ${friend.name}…` : `${friend.name} is away, and will see that you asked.`),
    ];
  const wish = againNews({ name: friend.name, rematch: Boolean(result?.final), begun: false });
  return [friend.again.theirs && say(wish), again(result?.final ? "Rematch" : "Next game")];
}

/** @param {import("./game.js").Game} game @param {View} view @param {NonNullable<View["result"]>} result */
export function resultCard(game, view, { title, points, why, standing, final }) {
  const { lines, table, friend, near, seats } = view;
  const matches = friend?.matches && [near, other(near)].map((side) => `${seats[side].name} ${friend.matches?.[side]}`);
  return card("Result", [
    h("h2", {}, title),
    h("p", { class: "points" }, String(points), h("small", {}, points === 1 ? " point" : " points")),
    h("p", {}, why),
    standing && h("p", { class: "soft" }, standing),
    matches && final && h("p", { class: "soft" }, `Matches won: ${matches.join(", ")}`),
    ...onward(game, view),
    row(
      lines.length > 0 && linkButton("Review", `#/review/${table}`),
      lines.length > 0 && button("Look back", () => look(game, lines.length - 1)),
      !server.isGuest && button("Options", openSetup),
    ),
    view.dice_check && findingMark(view),
  ]);
}
