/** What a device shows once its seat has moved to another. */
import { button, h, linkButton } from "../dom.js";
import { server } from "../server.js";
import { openDevices } from "../share/doors.js";
import { porch } from "../share/porch.js";

export const screen = () =>
  porch(
    "Your seat has moved",
    h("p", {}, "The game goes on at your other device. To bring it back, choose “Move my seat” in the menu there."),
    !server.isGuest && button("Take it back from here", openDevices),
    linkButton("Your other games", "#/games"),
  );
