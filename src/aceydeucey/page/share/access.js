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

/** @param {HTMLElement} list @param {(name: string) => void} [revoked] @param {number} [onShow] a link to leave out */
export async function listAccess(list, revoked, onShow) {
  /** @param {Error} error */
  const report = (error) => fill(list, problem(error));

  /** @param {string} label @param {string} what @param {import("../protocol.js").Revoke | import("../protocol.js").Withdraw} request @param {() => void} [then] */
  function ending(label, what, request, then) {
    const again = () => listAccess(list, revoked, onShow);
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
    const unused = links
      .filter(({ id }) => id !== onShow)
      .map(({ id, table, from_terminal, expires }) => {
        const pairing = say(from_terminal ? "share.linkFromTheTerminal" : "share.pairingLink");
        const name = table ? say("share.linkSeatGame", { table }) : pairing;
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
