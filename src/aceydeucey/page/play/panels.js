/** The parts of the playing screen that stand round the board. */

import { other } from "../board/places.js";
import { hashMark, openFairDice, shortHash } from "../dice/marks.js";
import { h, icon, redraw } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { drawPlayer } from "./player.js";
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

/** @param {import("../protocol.js").Friend} friend @returns {"here" | "away"} */
const presence = ({ connected }) => (connected ? "here" : "away");

export class Panels {
  far = h("div", { class: "player far" });
  near = h("div", { class: "player near" });
  terms = h("p", { class: "terms" });
  turn = h("div", { class: "turn" });
  across = h("div", { class: "turn across", "aria-hidden": "true" });
  coach = h("section", { class: "coach", "aria-label": say("play.lessonText"), tabindex: 0 });
  #screen;

  /** @param {import("./screen.js").PlayScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {import("../protocol.js").Scene} scene @param {string} trouble */
  draw(scene, trouble) {
    const { game } = this.#screen;
    const { view } = game;
    const near = view?.near ?? "w";
    const { setup } = server.settings;
    const waiting =
      setup.opponent === "person"
        ? { w: setup.white, b: setup.black }
        : { w: say("play.you"), b: say("common.computer") };
    const past = game.looking === undefined ? undefined : game.past;
    const terms = past?.terms ?? view?.terms;
    const mover = game.phase ? view?.side : scene.side;
    for (const [panel, side] of /** @type {const} */ ([
      [this.near, near],
      [this.far, other(near)],
    ])) {
      const home = scene.checkers[side].every((count, place) => place <= 6 || !count);
      const player = {
        name: view?.seats[side].name ?? waiting[side],
        level: view?.seats[side].level ?? (side === "b" && setup.opponent === "computer" ? setup.level : ""),
        pips: scene.pips[side],
        unready: Boolean(trouble) && view?.seats[side].here === false && !view.friend,
        presence: view?.friend && side !== near && server.connected ? presence(view.friend) : undefined,
        turns: home && game.looking === undefined && !view?.result ? (game.turns?.[side] ?? null) : null,
        score: view?.score ? (past?.score ?? view.score)[side] : null,
        active: Boolean(view) && game.phase !== "over" && !view?.dice_check?.due && side === mover,
      };
      panel.hidden = !view && server.isGuest;
      redraw(panel, [side, player], () => drawPlayer(side, player));
    }
    const won = view?.friend?.matches;
    const tally = won && ` · ${say("play.matches", { mine: won[near], theirs: won[other(near)] })}`;
    redraw(this.terms, [terms, tally, view?.dice_check && shortHash(view)], () => [
      terms ?? "\u00a0",
      tally,
      view?.dice_check && hashMark(view, () => game.view && openFairDice(game.view)),
    ]);

    const [text, kind] = note(game, trouble, !this.#screen.adviser.namesDoubles);
    const thrower = view?.lesson ? undefined : view?.seats[scene.side].name;
    for (const turn of [this.turn, this.across]) {
      redraw(turn, [scene.chain, scene.side, thrower, text, kind], () => [
        scene.chain.length > 0 && drawStrip(scene.chain, scene.side, thrower),
        h("p", { class: `note ${kind}`, "data-label": say("play.rule") }, text),
      ]);
    }

    const lesson = view?.lesson;
    this.coach.hidden = !lesson;
    if (lesson && (!game.beat || game.beat.kind === "opening")) redraw(this.coach, lesson, () => drawCoach(lesson));
  }
}
