/** The verdict on a game or a match: luck against skill, each side's figures, and its worst decisions. */

import { other, SIDES } from "../board/places.js";
import { h, table, titled, withMinus } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { panel } from "./layout.js";
import { lossKey, unbroken } from "./plays.js";

/** @typedef {import("../protocol.js").RecordReview} Review */
/** @typedef {import("../protocol.js").Overview} Overview */

/** @param {Review} review @param {Overview} overview @param {string} title @param {import("../dom.js").Child[]} more */
export function verdictPanel({ names }, { result, summary, figures }, title, ...more) {
  const rows = Object.entries(figures).map(([name, values]) => [name, ...values.map(withMinus)]);
  return panel(
    h("h2", {}, title),
    h("p", {}, `${result} ${withMinus(summary)}`),
    table(["", ...SIDES.map((side) => h("bdi", {}, names[side]))], rows, "totals"),
    ...more,
  );
}

/** @param {Review} review @param {Overview} overview @param {(game: number, index: number) => void} onPick */
export function worstPanel({ names, sides: [near = "w"], games, whole }, overview, onPick) {
  /** @param {import("../protocol.js").Worst} worst */
  function item({ game, moment }) {
    const { line, position, made } = games.filter(({ number }) => number === game)[0].moments[moment];
    const where = overview === whole ? say("review.gameAndMove", { game, line }) : say("review.moveNumber", { line });
    const play = made.stages.length
      ? [position.dice.join(""), made.text].filter(Boolean).join(": ")
      : titled(made.text);
    return h(
      "li",
      {},
      h(
        "button",
        { onclick: () => onPick(game, moment) },
        h("span", { class: "soft" }, where),
        h("b", { class: made.mark }, made.loss.toFixed(3)),
        h("span", { class: "text" }, ...unbroken(play)),
      ),
    );
  }
  const lists = [near, other(near)].flatMap((side) => {
    const items = overview.worst.filter((each) => each.side === side).map(item);
    const name = h("bdi", {}, names[side]);
    return items.length
      ? [h("h3", {}, name), h("ol", { class: "worst" }, ...items)]
      : [h("p", { class: "soft" }, ...sayWith("review.noneMarked", { name }))];
  });
  return panel(h("h2", {}, say("review.worstDecisions")), ...lists, lossKey());
}
