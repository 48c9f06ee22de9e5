/** An invitation that is out (`#/invite/3`). It gives way to the game when the friend sits down. */
import { button, h, row, when } from "../dom.js";
import { tellError } from "../notice.js";
import { page, whileHere } from "../pages.js";
import { server } from "../server.js";
import { invitations, linkOf, withdraw } from "../share/invitations.js";
import { linkField, qrCode, whereItWorks } from "../share/link.js";
import { openInvitation } from "../sheets/setup.js";

/** @param {import("../share/invitations.js").Invitation} invitation */
function describe({ id, terms, expires }) {
  const link = linkOf(id);
  const cancel = () => withdraw(id).then(() => location.replace("#/new"), tellError);
  const lost = "Only the tab that made this link can show it. If you have lost it, withdraw it and make another.";
  return h(
    "div",
    { class: "panel invitation" },
    h(
      "div",
      { class: "scan" },
      link && qrCode(link),
      h("p", { class: "waiting", role: "status" }, "Waiting for your friend"),
    ),
    h(
      "div",
      { class: "fields" },
      h(
        "div",
        {},
        h("h2", {}, terms),
        h("p", { class: "soft" }, link ? "Let your friend scan the code, or send them the link." : lost),
      ),
      link && linkField(link, `${server.me.name} invites you to Acey-Deucey.`),
      link && whereItWorks(link),
      h(
        "p",
        { class: "about" },
        `The link seats one person, until ${when(expires)}. You need not wait here: the game will be under Games.`,
      ),
      row(button("Withdraw the invitation", cancel)),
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
    h("p", { class: "lead" }, "This invitation has expired, or was withdrawn."),
    h("p", {}, button("Make a new one", openInvitation, "primary")),
  ];
  return page("Play", "inviting", "Invite a friend", ...(invitation ? [describe(invitation)] : gone));
}
