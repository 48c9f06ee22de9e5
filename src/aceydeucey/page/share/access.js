/** All that can act for this profile, each with the button that ends it. */

import { button, fill, h, problem, when } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Granted} Access */

const GOES_TOO = say("share.deviceGoDevicesPaired");

/** @param {number} table */
export async function takeSeatBack(table) {
  await server.ask({ type: "take-seat-back", table });
  location.assign(`#/game/${table}`);
}

/** @param {string} name @param {import("../dom.js").Child[]} about @param {HTMLElement} end */
const row = (name, about, end) =>
  h("li", {}, h("div", { class: "what" }, h("b", {}, name), h("p", { class: "about" }, ...about)), end);

/** @param {HTMLElement} list @param {(name: string) => void} [revoked] */
export async function listAccess(list, revoked) {
  /** @param {Error} error */
  const report = (error) => fill(list, problem(error));

  /** @param {string} label @param {string} what @param {import("../protocol.js").Revoke | import("../protocol.js").Withdraw} request @param {() => void} [then] */
  function ending(label, what, request, then) {
    const again = () => listAccess(list, revoked);
    const end = () => server.ask(request).then(then).then(again, report);
    return button(label, end, "", { "aria-label": `${label} ${what}` });
  }

  /** @param {Access} access */
  function show({ devices, seats, links }) {
    const paired = devices.map(({ id, name, created, seen, current }) =>
      current
        ? row(
            name,
            [say("share.paired", { created: when(created) })],
            h("span", { class: "soft" }, say("share.thisDevice")),
          )
        : row(
            name,
            [say("share.paired", { created: when(created) }), h("br"), say("share.lastSeen", { seen: when(seen) })],
            ending(say("share.revoke"), name, { type: "revoke", device: id }, () => revoked?.(name)),
          ),
    );
    const lent = seats.map(({ table, name }) =>
      row(
        name,
        [say("share.yourSeatGame", { table })],
        button(say("common.takeBack"), () => takeSeatBack(table).catch(report), "", {
          "aria-label": say("share.takeBackGame", { table }),
        }),
      ),
    );
    const unused = links.map(({ id, table, expires }) => {
      const name = table ? say("share.linkSeatGame", { table }) : say("share.linkFromTheTerminal");
      return row(
        name,
        [say("share.unusedUntil", { expires: when(expires) })],
        ending(say("common.withdraw"), name, { type: "withdraw", link: id }),
      );
    });
    fill(
      list,
      h("h3", {}, say("share.pairedDevices")),
      h("ul", { class: "games" }, ...paired, ...lent, ...unused),
      devices.length > 1 && h("p", { class: "about" }, GOES_TOO),
    );
  }

  await server.ask({ type: "granted" }).then(show, report);
}
