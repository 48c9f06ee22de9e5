/** What a device shows once its seat has moved to another (`#/moved/TABLE`). */

import { button, h, linkButton } from "../dom.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { server } from "../server.js";
import { takeSeatBack } from "../share/access.js";
import { entryScreen } from "../share/entry.js";

export async function screen() {
  const number = Number(location.hash.split("/")[2]);
  /** @type {Pick<import("../share/access.js").Access, "seats">} */
  const { seats } = server.isGuest ? { seats: [] } : await server.ask({ type: "granted" });
  return entryScreen(
    say("share.yourSeatHasMoved"),
    h("p", {}, say("share.gameGoesYourOther")),
    seats.some(({ table }) => table === number)
      ? button(say("share.takeItBack"), () => takeSeatBack(number).catch(tellError))
      : h("p", {}, say("share.bringBackChooseMove")),
    linkButton(say("share.yourOtherGames"), "#/games"),
  );
}
