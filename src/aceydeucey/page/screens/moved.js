/** What a device shows once its seat has moved to another (`#/moved/TABLE`). */
import { button, h, linkButton } from "../dom.js";
import { tellError } from "../notice.js";
import { server } from "../server.js";
import { takeSeatBack } from "../share/access.js";
import { entryScreen } from "../share/entry.js";

export async function screen() {
  const number = Number(location.hash.split("/")[2]);
  /** @type {Pick<import("../share/access.js").Access, "seats">} */
  const { seats } = server.isGuest ? { seats: [] } : await server.ask({ type: "granted" });
  return entryScreen(
    "Your seat has moved",
    h("p", {}, "The game goes on at your other device."),
    seats.some(({ table }) => table === number)
      ? button("Take it back", () => takeSeatBack(number).catch(tellError))
      : h("p", {}, "To bring it back, choose “Move my seat” in the menu there."),
    linkButton("Your other games", "#/games"),
  );
}
