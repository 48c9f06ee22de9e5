/** The card that greets a player who has no game open. */

import { emblem } from "../board/die.js";
import { button, h, iconButton, linkButton, row } from "../dom.js";
import { isInstalled, onSite } from "../host.js";
import { say } from "../labels/say-first.js";
import { pairingTitle } from "../pages.js";
import { describeSetup } from "../rules/named.js";
import { server } from "../server.js";
import { card } from "./card.js";
import { withRest } from "./with-rest.js";

/** @param {"openSetup" | "openInvitation" | "openDevices" | "install"} name */
const opener = (name) => () => withRest((rest) => rest[name]());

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
    row(button(say("common.options"), opener("openSetup")), linkButton(say("welcome.learnInMinutes"), "#/learn/1")),
    h(
      "div",
      { class: "row ways" },
      linkButton(say("daily.title"), "#/daily", "quiet"),
      linkButton(say("common.howDidYourFamily"), "#/family", "quiet"),
      iconButton(say("common.inviteAFriend"), "friend", opener("openInvitation"), "quiet"),
      onSite
        ? !isInstalled() && iconButton(say("site.install"), "phone", opener("install"), "quiet")
        : iconButton(pairingTitle(), "phone", opener("openDevices"), "quiet"),
    ),
    server.me.role === "member" && h("p", { class: "about" }, club),
  ]);
}
