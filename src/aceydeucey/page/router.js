/** Shows the screen that the address names, on either host. */

import { acceptDrops } from "./coach/files.js";
import { fill, h, loadIcons } from "./dom.js";
import { onSite } from "./host.js";
import { say } from "./labels/say-first.js";
import { followLook } from "./look.js";
import { offer, pin, tell, tellError, tellLost } from "./notice.js";
import { page } from "./pages.js";
import { againNews } from "./play/friend.js";
import { PlayScreen } from "./play/screen.js";
import { screen as join } from "./screens/join.js";
import { server } from "./server.js";
import { closeSheet } from "./sheet.js";
import { guardTaps } from "./taps.js";

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
export const play = new PlayScreen();
/** The game that `#/` leads to. @type {number | null} */
let unfinished = null;
/** Outside, there is no socket: the visitor is following a link, or has none. @type {"outside" | "entering" | "in"} */
let standing = "outside";
/** Whether a table has been asked for, and has not come yet. */
let opening = false;
/** The table that the notice calls to. */
let calling = 0;

/** The screens that hold no game. Each module's `screen` builds one, and is loaded when first wanted. */
const PAGES = {
  rules: () => import("./screens/rules.js"),
  family: () => import("./screens/family.js"),
  games: () => import("./screens/games.js"),
  study: () => import("./screens/study.js"),
  review: () => import("./screens/review.js"),
  editor: () => import("./screens/editor.js"),
  puzzles: () => import("./screens/puzzles.js"),
  daily: () => import("./screens/daily.js"),
  weaknesses: () => import("./screens/weaknesses.js"),
  book: () => import("./screens/book.js"),
  guide: () => import("./screens/guide.js"),
  invite: () => import("./screens/invite.js"),
  moved: () => import("./screens/moved.js"),
};
const NUMBERED = ["game", "learn", "invite", "moved"];
const NEED_A_SERVER = ["join", "invite", "moved"];
const NOT_FOR_GUESTS = ["study", "editor", "puzzles", "daily", "weaknesses", "invite"];

/** @param {import("./protocol.js").Request} message what to ask the server for */
function showBoard(message) {
  play.welcoming = message.type === "leave";
  opening = !play.welcoming;
  if (message.type !== "open" || message.table !== play.game.view?.table) play.game.close();
  if (!play.element.isConnected) fill(root, play.element);
  document.title = say("common.aceyDeucey");
  play.draw();
  server.send(message);
}

/** Stands in for a screen that needs the server, until that is back. @param {unknown} error */
function withoutServer(error) {
  if (standing !== "in" || server.connected || onSite) throw error;
  return page("", "stand-in", say("page.waitingForServer"), h("p", { class: "lead" }, say("page.opensWhenBack")));
}

/** @param {Promise<HTMLElement | undefined>} building */
async function showPage(building) {
  const { hash } = location;
  play.game.close();
  server.send({ type: "leave" });
  const built = await building.catch(withoutServer);
  if (!built || location.hash !== hash) return;
  fill(root, built);
  document.title = say("page.title", { screen: built.querySelector("h1")?.textContent });
  built.querySelector("h1")?.focus();
  scrollTo(0, 0);
}

/** @param {Promise<HTMLElement | undefined>} building */
function showOutside(building) {
  standing = "outside";
  server.transport.close();
  pin();
  closeSheet();
  return showPage(building);
}

async function route() {
  const [, name, number = ""] = location.hash.split("/");
  if (name === "join" && !onSite) return showOutside(join(number));
  if (standing === "outside") {
    standing = "entering";
    server.transport.open();
  }
  if (standing !== "in") return;
  if (NUMBERED.includes(name) && !/^\d{0,15}$/.test(number)) return turnAway(say("page.noSuchAddress"));
  if (onSite && NEED_A_SERVER.includes(name)) {
    tell(say("site.noFriends"));
    location.replace("#/");
  } else if (server.isGuest && NOT_FOR_GUESTS.includes(name)) location.replace("#/");
  else if (Object.hasOwn(PAGES, name)) {
    play.addParts();
    await showPage(PAGES[/** @type {keyof typeof PAGES} */ (name)]().then((it) => it.screen()));
  } else if (name === "learn") showBoard({ type: "lesson", chapter: Number(number) || 1 });
  else if (name === "game" && Number(number)) showBoard({ type: "open", table: Number(number) });
  else if (unfinished && (name !== "new" || server.isGuest)) showBoard({ type: "open", table: unfinished });
  else showBoard({ type: "leave" });
}

const show = () => route().catch(tellError);

/** The table is not ours to see: go to the first screen. @param {string} reason */
function turnAway(reason) {
  closeSheet();
  tell(reason);
  unfinished = null;
  server.forget();
  history.replaceState(null, "", "#/new");
  showBoard({ type: "leave" });
}

/** A friend is waiting at a table that is not on show. @param {number} table @param {string} news */
export function callTo(table, news) {
  calling = table;
  offer(news, say("page.goToTheGame"), () => location.assign(`#/game/${table}`));
}

/** @param {import("./protocol.js").View} view */
function follow({ table, lesson, result, friend }) {
  opening = false;
  if (!lesson && table === calling) {
    calling = 0;
    pin();
  }
  const address = lesson ? `#/learn/${lesson.chapter}` : `#/game/${table}`;
  // A friend may be waiting there for a rematch.
  if (!lesson) unfinished = result?.final && !friend ? null : table;
  if (location.hash.endsWith("/moves")) server.send({ type: "look", line: 0, whole_turn: false });
  if (location.hash !== address) history.replaceState(null, "", address);
}

server.listen((message) => {
  switch (message.type) {
    case "stranger":
      return showOutside(import("./share/entry.js").then(({ needsLink }) => needsLink())).catch(tellError);
    case "lost":
      if (message.limit) pin(say("page.tryingAgain", { limit: message.limit }));
      else tellLost();
      break;
    case "welcome": {
      const entering = standing !== "in";
      standing = "in";
      unfinished = message.unfinished;
      pin();
      if (entering || play.element.isConnected || root.querySelector(".stand-in")) show();
      server.resend();
      break;
    }
    case "seated":
      if (location.hash === `#/invite/${message.invitation}`) return;
      if (location.hash === "#/games") show();
      return callTo(message.table, say("page.hasSatDown", { name: message.name }));
    case "again":
      return callTo(message.table, againNews(message));
    case "unseated":
      if (message.table !== play.game.view?.table) return;
      unfinished = null;
      return location.replace(`#/moved/${message.table}`);
    case "view":
      if (!play.element.isConnected) return;
      follow(message.view);
      break;
    case "refused":
      if (standing !== "in") return pin(message.reason);
      if (!play.element.isConnected) return tell(message.reason);
      if (opening) return turnAway(message.reason);
      if (!play.game.view) return tell(message.reason);
  }
  if (standing === "in") play.receive(message);
});

export function start() {
  loadIcons();
  acceptDrops();
  guardTaps();
  followLook();
  addEventListener("hashchange", () => {
    closeSheet();
    server.forget();
    if (play.game.awaiting) play.game.close();
    show();
  });
  show();
}
