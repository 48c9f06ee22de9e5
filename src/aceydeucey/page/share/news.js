/** News of friends, on whichever screen the player is. */

import { say } from "../labels/say-first.js";
import { offer, offerBriefly, tell, tellError } from "../notice.js";
import { showAgain } from "../pages.js";
import { againNews } from "../play/friend.js";
import { withRest } from "../play/with-rest.js";
import { server } from "../server.js";

const names = new Intl.ListFormat(document.documentElement.lang);

/** @param {readonly string[]} friends */
const offerSharing = (friends) =>
  offer(
    say("share.cutOff", { count: friends.length, names: names.format(friends.slice(0, 3)) }),
    say("share.share"),
    () => server.ask({ type: "share", on: true }).then(() => tell(say("share.started")), tellError),
  );

/**
 * @param {import("../play/screen.js").PlayScreen} play
 * @param {(table: number, news: string) => void} callTo offers the way to a table, until it is on show
 */
export function followFriends(play, callTo) {
  /** What has been offered since the page loaded, so that a new connection does not offer it again. */
  const offered = new Set();
  /** The table whose chat has been fetched on this connection. */
  let fetched = 0;
  /** @param {string | number} what */
  const isNew = (what) => !offered.has(what) && offered.add(what);
  /** @param {number} table */
  const isOnShow = (table) => play.element.isConnected && play.game.view?.table === table;
  /** @param {Parameters<typeof import("./bubble.js").showLine>[1]} line @param {string} name */
  const showSaid = (line, name) => withRest(({ showLine }) => showLine(play.element, line, name));
  const refreshGames = () => location.hash === "#/games" && !document.querySelector("dialog") && showAgain();

  /** @param {number} table @param {string} news */
  function getAttention(table, news) {
    withRest(({ alert, isElsewhere }) => (!isOnShow(table) || isElsewhere()) && alert(table, news).catch(() => {}));
    if (isOnShow(table)) return;
    refreshGames();
    // After the screen that has just been asked for has set its own.
    setTimeout(() => Object.assign(document, { title: say("play.yourTurnAceyDeucey") }), 500);
  }

  /** @param {import("../protocol.js").View} view */
  async function arrive({ table, friend, result }) {
    if (!friend) return;
    withRest(({ clearAlerts }) => clearAlerts(table).catch(() => {}));
    if (table === fetched) return;
    fetched = table;
    if (!server.isShared && !result && server.me.role === "owner" && isNew(table)) offerSharing([friend.name]);
    const { lines } = await server.ask({ type: "chat", table });
    const missed = lines.findLast((line) => line.new);
    if (missed && isOnShow(table)) showSaid(missed, friend.name);
  }

  server.listen((message) => {
    switch (message.type) {
      case "welcome": {
        fetched = 0;
        const [wish] = message.asking;
        if (message.cut_off.length && isNew("sharing")) offerSharing(message.cut_off);
        else if (wish && isNew(`again ${wish.table}`)) callTo(wish.table, againNews(wish));
        break;
      }
      case "view":
        if (!message.view.friend) fetched = 0;
        return arrive(message.view).catch(() => {});
      case "turn": {
        const news = say("friend.yourTurnWith", { name: message.name });
        if (!isOnShow(message.table) && location.hash !== "#/games")
          offerBriefly(news, say("page.goToTheGame"), () => location.assign(`#/game/${message.table}`));
        return getAttention(message.table, news);
      }
      case "again":
        return getAttention(message.table, againNews(message));
      case "seated":
        return withRest(({ alert }) =>
          alert(message.table, say("page.hasSatDown", { name: message.name })).catch(() => {}),
        );
      case "declined":
        refreshGames();
        return tell(say("friend.declinesAgain", { name: message.name }));
      case "said":
        return isOnShow(message.table) && showSaid(message.line, play.game.view?.friend?.name ?? "");
      case "sharing":
        offered.add("sharing");
        return play.draw();
    }
  });
  addEventListener("hashchange", () => {
    fetched = 0;
  });
  if (navigator.serviceWorker)
    navigator.serviceWorker.onmessage = ({ data }) => location.assign(`#/game/${Number(data.table)}`);
}
