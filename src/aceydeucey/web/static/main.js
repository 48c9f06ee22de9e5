/** Starts the page, and shows the screen that the address names. */
import { acceptDrops } from "./coach/files.js";
import { fill } from "./dom.js";
import { PlayScreen } from "./play/screen.js";
import { server } from "./server.js";
import { closeSheet } from "./sheet.js";

const NOTICE_MS = 6000;
const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const play = new PlayScreen();
/** The game that `#/` leads to. @type {number | null} */
let unfinished = null;

/** The screens that hold no game. Each module's `screen` builds one, and is loaded when first wanted. */
const PAGES = {
  rules: () => import("./screens/rules.js"),
  games: () => import("./screens/games.js"),
  study: () => import("./screens/study.js"),
  review: () => import("./screens/review.js"),
  editor: () => import("./screens/editor.js"),
  puzzles: () => import("./screens/puzzles.js"),
};

/** @param {import("./protocol.js").Outgoing} message what to ask the server for */
function showBoard(message) {
  play.welcoming = message.type === "leave";
  if (message.type !== "open" || message.table !== play.game.view?.table) play.game.close();
  if (!play.element.isConnected) fill(root, play.element);
  document.title = "Acey-Deucey";
  play.draw();
  server.send(message);
}

async function route() {
  const { hash } = location;
  const [, name, number] = hash.split("/");
  if (Object.hasOwn(PAGES, name)) {
    play.game.close();
    server.send({ type: "leave" });
    const page = await (await PAGES[/** @type {keyof typeof PAGES} */ (name)]()).screen();
    if (location.hash !== hash) return;
    fill(root, page);
    document.title = `${page.querySelector("h1")?.textContent} · Acey-Deucey`;
    page.querySelector("h1")?.focus();
    scrollTo(0, 0);
  } else if (name === "learn") showBoard({ type: "lesson", chapter: Number(number) || 1 });
  else if (name === "game" && Number(number)) showBoard({ type: "open", table: Number(number) });
  else showBoard(unfinished && name !== "new" ? { type: "open", table: unfinished } : { type: "leave" });
}

/** @param {string} text */
function tell(text) {
  fill(notice, text);
  setTimeout(() => notice.textContent === text && fill(notice), NOTICE_MS);
}

const show = () => route().catch((/** @type {Error} */ error) => tell(error.message));

server.connect((message) => {
  if (message.type === "lost") fill(notice, "The server has gone away. Your game is safe. Reconnecting…");
  if (message.type === "welcome") {
    fill(notice);
    unfinished = message.unfinished;
    if (play.element.isConnected || !root.firstChild) show();
  }
  if (message.type === "view") {
    if (!play.element.isConnected) return;
    const { table, lesson, result } = message.view;
    const address = lesson ? `#/learn/${lesson.chapter}` : `#/game/${table}`;
    if (!lesson) unfinished = result?.final ? null : table;
    if (location.hash.endsWith("/moves")) server.send({ type: "look", line: 0, whole_turn: false });
    if (location.hash !== address) history.replaceState(null, "", address);
  }
  if (!server.settings.setup) return message.type === "refused" && fill(notice, message.reason);
  if (message.type === "refused" && !play.game.view) {
    tell(message.reason);
    history.replaceState(null, "", "#/new");
    return showBoard({ type: "leave" });
  }
  play.receive(message);
});

acceptDrops();
addEventListener("hashchange", () => {
  closeSheet();
  show();
});
