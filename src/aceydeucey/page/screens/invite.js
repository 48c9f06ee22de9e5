/** An invitation that is out (`#/invite/3`). It gives way to the game when the friend sits down. */

import { button, h, row, when } from "../dom.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { page, whileHere } from "../pages.js";
import { server } from "../server.js";
import { alertsSwitch } from "../share/alerts.js";
import { invitations, linkOf, withdraw } from "../share/invitations.js";
import { linkField, qrCode, whereItWorks } from "../share/link.js";
import { openInvitation } from "../sheets/setup.js";

/** @param {import("../share/invitations.js").Invitation} invitation */
function describe({ id, to, terms, expires }) {
  const link = linkOf(id);
  const cancel = () => withdraw(id).then(() => location.replace("#/new"), tellError);
  const lost = say("share.onlyTabMadeLink");
  return h(
    "div",
    { class: "panel invitation" },
    h(
      "div",
      { class: "scan" },
      link && qrCode(link),
      h(
        "p",
        { class: "waiting", role: "status" },
        to ? say("cards.waitingFor", { name: to }) : say("share.waitingForYourFriend"),
      ),
    ),
    h(
      "div",
      { class: "fields" },
      h("div", {}, h("h2", {}, terms), h("p", { class: "soft" }, link ? say("share.letYourFriendScan") : lost)),
      link && linkField(link, say("share.invitesYouAceyDeucey", { name: server.me.name })),
      link && whereItWorks(link),
      h("p", { class: "about" }, say("share.linkSeatsOnePerson", { expires: when(expires) })),
      alertsSwitch(),
      row(button(say("share.withdrawTheInvitation"), cancel)),
    ),
  );
}

export async function screen() {
  const id = Number(location.hash.split("/")[2]);
  const { signal } = whileHere();
  async function look() {
    const invitation = (await invitations()).find((each) => each.id === id);
    if (invitation?.table && !signal.aborted) location.replace(`#/game/${invitation.table}`);
    return invitation;
  }
  // A phone that was sending the link from another app may have slept through the news.
  server.listen(({ type }) => (type === "seated" || type === "welcome") && look().catch(tellError), signal);
  const invitation = await look();
  const gone = [
    h("p", { class: "lead" }, say("share.invitationExpiredWithdrawn")),
    h("p", {}, button(say("share.makeANewOne"), openInvitation, "primary")),
  ];
  return page("play", "inviting", say("common.inviteAFriend"), ...(invitation ? [describe(invitation)] : gone));
}
