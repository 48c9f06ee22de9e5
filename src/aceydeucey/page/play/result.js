/** The card with a game's result. */

import { other } from "../board/places.js";
import { summaryOf } from "../coach/summary.js";
import { findingMark } from "../dice/marks.js";
import { button, h, linkButton, row } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openSetup } from "../sheets/setup.js";
import { card } from "./card.js";
import { againNews } from "./friend.js";
import { look } from "./past.js";

/** @typedef {import("../protocol.js").View} View */

/** The way on from a result. With a friend it takes both. @param {import("./game.js").Game} game @param {View} view */
function onward(game, { friend, result, mine }) {
  /** @param {string} label */
  const again = (label) => button(label, () => game.again(), "primary big");
  if (!friend) return [again(result?.final ? say("result.playAgain") : say("result.nextGame"))];
  if (!mine.length) return [];
  if (friend.next) return [linkButton(say("result.goToTheRematch"), `#/game/${friend.next}`, "primary big")];
  /** @param {string} text */
  const status = (text) => h("p", { class: "asked", role: "status" }, text);
  if (friend.again.mine)
    return [
      status(
        friend.connected
          ? say("common.waitingFor", { name: friend.name })
          : say("result.awayWillSeeYou", { name: friend.name }),
      ),
    ];
  const wish = againNews({ name: friend.name, rematch: Boolean(result?.final), begun: false });
  return [friend.again.theirs && status(wish), again(result?.final ? say("result.rematch") : say("result.nextGame"))];
}

/** @param {import("./game.js").Game} game @param {View} view @param {NonNullable<View["result"]>} result */
export function resultCard(game, view, { title, points, why, standing, final }) {
  const { lines, table, friend, near, seats } = view;
  const played = lines.some(({ kind }) => kind === "play");
  const matches = friend?.matches && [near, other(near)].map((side) => `${seats[side].name} ${friend.matches?.[side]}`);
  return card(say("result.result"), [
    h("h2", {}, title),
    h("p", { class: "points" }, String(points), h("small", {}, " ", say("result.pointsUnit", { count: points }))),
    h("p", {}, why),
    standing && h("p", { class: "soft" }, standing),
    matches && final && h("p", { class: "soft" }, say("result.matchesWon", { matches: matches.join(", ") })),
    played && summaryOf(view),
    ...onward(game, view),
    row(
      played && linkButton(say("common.review"), `#/review/${table}/last`),
      lines.length > 0 && button(say("common.lookBack"), () => look(game, lines.length - 1)),
      !server.isGuest && button(say("common.options"), openSetup),
    ),
    view.dice_check && findingMark(view),
  ]);
}
