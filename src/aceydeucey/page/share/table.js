/** The sheets of a table with a friend: agreeing on help, and moving a seat. */
import { packed } from "../dice/notes.js";
import { fill, h, problem } from "../dom.js";
import { toggle } from "../fields.js";
import { tell } from "../notice.js";
import { server } from "../server.js";
import { closeSheet, openSheet, whileOpen } from "../sheet.js";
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

/**
 * @param {string} title @param {import("../protocol.js").MoveSeat | import("../protocol.js").LinkFriendsSeat} request
 * @param {string} how
 * @param {{used: (news: import("../server.js").Incoming) => string | false, message?: string, kept?: string}} more
 * `used` gives what to say once the link has done its work, and `kept` goes on the end of the link
 */
async function openLink(title, request, how, { used, message, kept }) {
  const body = h("div", { class: "fields" });
  server.listen(
    (news) => {
      const text = used(news);
      if (!text) return;
      closeSheet();
      tell(text);
    },
    whileOpen(openSheet(title, [body])),
  );
  // The server draws the code, and must have no hand in what it is held to.
  const dice =
    "The link also carries what is needed to check this game's dice. After a scan they are only partly checked.";
  try {
    const link = await server.ask(request);
    fill(
      body,
      h("div", { class: "scan" }, qrCode(link)),
      h("p", {}, how),
      whereItWorks(link),
      linkField(kept ? { ...link, url: `${link.url}/${kept}` } : link, message),
      kept && h("p", { class: "about" }, dice),
    );
  } catch (error) {
    fill(body, problem(error));
  }
}

/** @param {View} view */
export const openSeatMove = (view) =>
  openLink(
    "Move my seat",
    { type: "move-seat", table: view.table },
    "Scan this, or open the link, on the device where you want to go on. It takes over your seat, and this one gives it up. It works once, for ten minutes.",
    {
      kept: packed(view),
      used: (news) => news.type === "view" && !news.view.mine.length && "Your seat has moved to another device.",
    },
  );

/** @param {View} view */
export const openNewLink = ({ table, friend }) =>
  openLink(
    `A new link for ${friend?.name}`,
    { type: "friends-seat", table },
    `For when ${friend?.name} cannot get back in: on another browser, say, or after this computer's address has changed. Whoever opens it takes over their seat.`,
    {
      message: "Here is your seat at our game of Acey-Deucey.",
      used: (news) => news.type === "presence" && news.connected && `${friend?.name} is back.`,
    },
  );
