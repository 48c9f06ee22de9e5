/** The words round the board: the terms, the turn, and a lesson's text. */

import { other } from "../board/places.js";
import { hashMark, openFairDice, shortHash } from "../dice/marks.js";
import { h, icon, redraw } from "../dom.js";
import { say } from "../labels/say.js";
import { note } from "./prompt.js";
import { drawStrip } from "./strip.js";

/** @param {string} label @param {string} symbol @param {number | false} chapter false if there is none that way */
const turnTo = (label, symbol, chapter) =>
  chapter ? h("a", { href: `#/learn/${chapter}`, "aria-label": label }, icon(symbol)) : h("span");

/** @param {NonNullable<import("../protocol.js").View["lesson"]>} lesson */
const drawCoach = ({ chapter, titles, text }) => [
  h(
    "div",
    { class: "title" },
    h("h2", {}, titles[chapter - 1]),
    h(
      "div",
      { class: "pager soft" },
      turnTo(say("play.chapterBefore"), "previous", chapter > 1 && chapter - 1),
      say("play.chapterOf", { chapter, chapters: titles.length }),
      turnTo(say("play.skipThisChapter"), "next", chapter < titles.length && chapter + 1),
    ),
  ),
  h("p", {}, text),
  h(
    "nav",
    { class: "chapters", "aria-label": say("common.chapters") },
    ...titles.map((title, index) => {
      const attributes = { href: `#/learn/${index + 1}`, "aria-current": index + 1 === chapter && "step" };
      return h("a", attributes, h("span", {}, String(index + 1)), title);
    }),
  ),
];

/**
 * @param {import("./screen.js").PlayScreen} screen @param {import("../protocol.js").Scene} scene
 * @param {boolean} picking whether the double picker is on the board
 */
export function drawCaptions({ game, panels, trouble }, scene, picking) {
  const { view } = game;
  const near = view?.near ?? "w";
  const terms = (game.looking === undefined ? undefined : game.past?.terms) ?? view?.terms;
  const won = view?.friend?.matches;
  const tally = won && ` · ${say("play.matches", { mine: won[near], theirs: won[other(near)] })}`;
  redraw(panels.terms, [terms, tally, view?.dice_check && shortHash(view)], () => [
    terms ?? "\u00a0",
    tally,
    view?.dice_check && hashMark(view, () => game.view && openFairDice(game.view)),
  ]);

  const [text, kind] = note(game, trouble, picking);
  const thrower = view?.lesson ? undefined : view?.seats[scene.side].name;
  for (const turn of [panels.turn, panels.across]) {
    redraw(turn, [scene.chain, scene.side, thrower, text, kind], () => [
      scene.chain.length > 0 && drawStrip(scene.chain, scene.side, thrower),
      h("p", { class: `note ${kind}`, "data-label": say("play.rule") }, text),
    ]);
  }

  const lesson = view?.lesson;
  panels.coach.hidden = !lesson;
  if (lesson && (!game.beat || game.beat.kind === "opening")) redraw(panels.coach, lesson, () => drawCoach(lesson));
}
