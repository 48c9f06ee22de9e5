/** The card with a game's result. */
import { other } from "../board/places.js";
import { findingMark } from "../dice/marks.js";
import { button, h, linkButton, row } from "../dom.js";
import { server } from "../server.js";
import { openSetup } from "../sheets/setup.js";
import { card, delayed } from "./cards.js";
import { againNews } from "./friend.js";
import { look } from "./past.js";

/** @typedef {import("../protocol.js").View} View */

/** The way on from a result. With a friend it takes both. @param {import("./game.js").Game} game @param {View} view */
function onward(game, { friend, result, mine }) {
  /** @param {string} label */
  const again = (label) => delayed(button(label, () => game.again(), "primary big"));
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
