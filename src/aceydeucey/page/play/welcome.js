/** The card that greets a player who has no game open. */

import { emblem } from "../board/die.js";
import { button, h, iconButton, linkButton, row } from "../dom.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openDevices, pairingTitle } from "../share/openers.js";
import { describeSetup, openInvitation, openSetup } from "../sheets/setup.js";
import { install, isInstalled } from "../site/install.js";
import { card } from "./cards.js";

const guestCard = () =>
  card(say("welcome.welcome"), [
    emblem(),
    h("h2", {}, say("common.aceyDeucey")),
    h("p", {}, say("welcome.youGuestBoardNew")),
    h("p", { class: "about" }, say("welcome.yourSeatMovedAnother")),
    row(linkButton(say("common.yourGames"), "#/games"), linkButton(say("welcome.learnInMinutes"), "#/learn/1")),
  ]);

export function welcomeCard() {
  if (server.isGuest) return guestCard();
  const { setup } = server.settings;
  const club = say("welcome.noAccountNeededHere");
  return card(say("welcome.welcome"), [
    emblem(),
    h("h2", {}, say("common.aceyDeucey")),
    h("p", {}, say("welcome.backgammonGameWhereEvery")),
    button(say("common.play"), () => server.newGame(setup), "primary big", { "data-default": true }),
    h("p", { class: "about" }, describeSetup(setup)),
    row(button(say("common.options"), openSetup), linkButton(say("welcome.learnInMinutes"), "#/learn/1")),
    h(
      "div",
      { class: "row ways" },
      linkButton(say("daily.title"), "#/daily", "quiet"),
      linkButton(say("common.howDidYourFamily"), "#/family", "quiet"),
      iconButton(say("common.inviteAFriend"), "friend", openInvitation, "quiet"),
      onSite
        ? !isInstalled() && iconButton(say("site.install"), "phone", install, "quiet")
        : iconButton(pairingTitle(), "phone", openDevices, "quiet"),
    ),
    server.me.role === "member" && h("p", { class: "about" }, club),
  ]);
}
