/** The two ways out of a game with a friend that need no answer from them. */

import { button, fill, h, problem, when } from "../dom.js";
import { say } from "../labels/say.js";
import { showAgain } from "../pages.js";
import { server } from "../server.js";
import { closeSheet, openSheet } from "../sheet.js";

/** @param {number} table @param {string} name the friend's */
export async function openLeaving(table, name) {
  const { claimable, why, opens } = await server.ask({ type: "absence", table });
  const trouble = problem();
  /** @param {Error} error */
  const report = (error) => fill(trouble, error.message);
  const isAtTable = location.hash.startsWith("#/game/");
  const claim = () => server.ask({ type: "claim", table }).then(isAtTable ? closeSheet : showAgain, report);
  const leave = () =>
    server
      .ask({ type: "remove", table, removed: true })
      .then(() => (isAtTable ? location.assign("#/games") : showAgain()), report);
  openSheet(say("leaving.title"), [
    h(
      "p",
      {},
      why,
      opens && ` ${say("leaving.opens", { time: when(opens) })}`,
      claimable && ` ${say("leaving.aboutClaim")}`,
    ),
    claimable && button(say("leaving.claim"), claim, "primary"),
    h("p", {}, say("leaving.aboutLeave", { name })),
    button(say("leaving.leave"), leave),
    trouble,
  ]);
}
