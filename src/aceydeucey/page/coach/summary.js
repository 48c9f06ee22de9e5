/** How well a finished game was played, and how its dice ran. It fills in on the result card by itself. */

import { fill, h } from "../dom.js";
import { say } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";

/** The card is drawn again whenever a friend comes or goes, and is not to ask again. */
let latest = { key: "", element: h("div") };

/** @param {import("../protocol.js").View} view */
export function summaryOf({ table, seq }) {
  const key = `${table}/${seq}`;
  if (latest.key === key) return latest.element;
  const waiting = h("p", { class: "soft" }, say("result.judging"));
  const mine = { key, element: h("div", { class: "summary", role: "status" }, waiting) };
  latest = mine;
  const work = whileHere();
  server
    .ask({ type: "sum-up", table }, work.signal)
    .then(({ lines }) => fill(mine.element, ...lines.map((line) => h("p", {}, line))))
    .catch(() => {
      mine.key = "";
      fill(waiting, say("result.notJudged"));
    })
    .finally(() => work.abort());
  return mine.element;
}
