/** The card that greets a player who has no game open. */
import { emblem } from "../board/die.js";
import { button, h, iconButton, linkButton, row } from "../dom.js";
import { server } from "../server.js";
import { openDevices, pairingTitle } from "../share/openers.js";
import { describeSetup, openInvitation, openSetup } from "../sheets/setup.js";
import { card } from "./cards.js";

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
