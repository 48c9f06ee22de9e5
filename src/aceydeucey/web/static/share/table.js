/** The sheets of a table with a friend: agreeing on help, and moving a seat. */
import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { toggle } from "../fields.js";
import { server } from "../server.js";
import { openSheet, whileOpen } from "../sheet.js";
import { linkField, qrCode, whereItWorks } from "./link.js";

/** @typedef {import("../protocol.js").View} View */

/** @param {import("../protocol.js").Friend} friend */
function agreement({ name, coach: { mine, theirs } }) {
  if (mine && theirs) return "You both agree, so they are on. The tutor has its own switch in the settings.";
  if (mine) return `Waiting for ${name} to agree.`;
  return theirs ? `${name} would allow them.` : `${name} has not asked for them.`;
}

/** @param {View} view */
export function openAgreement({ table, friend }) {
  if (!friend) return;
  const state = h("p", { class: "callout", role: "status" }, agreement(friend));
  const sheet = openSheet("Hints and the tutor", [
    h(
      "p",
      {},
      "They are off unless you both agree, and either of you can turn them off again. A game in which they are used is marked as helped.",
    ),
    toggle("I agree to hints and the tutor", friend.coach.mine, (agree) =>
      server.send({ type: "coach", table, agree }),
    ),
    state,
  ]);
  server.listen(
    (news) => news.type === "view" && news.view.friend && fill(state, agreement(news.view.friend)),
    whileOpen(sheet),
  );
}

/** @param {string} title @param {string} path the route that makes the link @param {string} how @param {string} [message] */
async function openLink(title, path, how, message) {
  const body = h("div", { class: "fields" });
  openSheet(title, [body]);
  try {
    const link = await post(path);
    fill(
      body,
      h("div", { class: "scan" }, qrCode(link)),
      h("p", {}, how),
      whereItWorks(link),
      linkField(link, message),
    );
  } catch (error) {
    fill(body, h("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message));
  }
}

/** @param {View} view */
export const openSeatMove = ({ table }) =>
  openLink(
    "Move my seat",
    `games/${table}/seat`,
    "Scan this, or open the link, on the device where you want to go on. It takes over your seat, and this one gives it up. It works once, for ten minutes.",
  );

/** @param {View} view */
export const openNewLink = ({ table, friend }) =>
  openLink(
    "Send a new link",
    `games/${table}/friends-seat`,
    `For when ${friend?.name} cannot get back in: on another browser, say, or after this computer's address has changed. Whoever opens it takes over their seat.`,
    "Here is your seat at our game of Acey-Deucey.",
  );
