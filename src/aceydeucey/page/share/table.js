/** The sheets of a table with a friend: agreeing on help, and moving a seat. */

import { packed } from "../dice/notes.js";
import { fill, h, problem } from "../dom.js";
import { toggle } from "../fields.js";
import { say } from "../labels/say.js";
import { tell } from "../notice.js";
import { server } from "../server.js";
import { closeSheet, openSheet, whileOpen } from "../sheet.js";
import { linkFor } from "./kept-links.js";
import { linkField, qrCode, whereItWorks } from "./link.js";

/** @typedef {import("../protocol.js").View} View */

/** @param {import("../protocol.js").Friend} friend */
function agreement({ name, coach: { mine, theirs } }) {
  if (mine && theirs) return say("share.youBothAgreeThey");
  if (mine) return say("share.waitingForToAgree", { name });
  return theirs ? say("share.wouldAllowThem", { name }) : say("share.notAskedThem", { name });
}

/** @param {View} view */
export function openAgreement({ table, friend }) {
  if (!friend) return;
  const state = h("p", { class: "callout", role: "status" }, agreement(friend));
  const sheet = openSheet(say("common.hintsAndTheTutor"), [
    h("p", {}, say("share.theyOffUnlessYou")),
    toggle(say("share.iAgreeHintsTutor"), friend.coach.mine, (agree) => server.send({ type: "coach", table, agree })),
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
  const dice = say("share.linkAlsoCarriesWhat");
  try {
    const link = await linkFor(request);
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
  openLink(say("common.moveMySeat"), { type: "move-seat", table: view.table }, say("share.scanOpenLinkDevice"), {
    kept: packed(view),
    used: (news) => news.type === "view" && !news.view.mine.length && say("share.yourSeatMovedAnother"),
  });

/** @param {View} view */
export const openNewLink = ({ table, friend }) =>
  openLink(
    say("share.aNewLinkFor", { name: friend?.name }),
    { type: "friends-seat", table },
    say("share.whenCannotGetBack", { name: friend?.name }),
    {
      message: say("share.hereYourSeatOur"),
      used: (news) => news.type === "presence" && news.connected && say("share.isBack", { name: friend?.name }),
    },
  );
