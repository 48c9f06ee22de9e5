/** The parts of the playing screen that stand round the board. captions.js fills those that are not the players. */

import { other } from "../board/places.js";
import { h, redraw } from "../dom.js";
import { say } from "../labels/say-first.js";
import { server } from "../server.js";
import { drawPlayer } from "./player.js";

/** @param {import("../protocol.js").Friend} friend @returns {"here" | "away"} */
const presence = ({ connected }) => (connected ? "here" : "away");

export class Panels {
  far = h("div", { class: "player far" });
  near = h("div", { class: "player near" });
  terms = h("p", { class: "terms" }, "\u00a0");
  turn = h("div", { class: "turn" });
  across = h("div", { class: "turn across", "aria-hidden": "true" });
  coach = h("section", { class: "coach", "aria-label": say("play.lessonText"), tabindex: 0, hidden: true });
  #screen;

  /** @param {import("./screen.js").PlayScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {import("../protocol.js").Scene} scene */
  draw(scene) {
    const { game, trouble } = this.#screen;
    const { view } = game;
    const near = view?.near ?? "w";
    const { setup } = server.settings;
    const waiting =
      setup.opponent === "person"
        ? { w: setup.white, b: setup.black }
        : { w: say("play.you"), b: say("common.computer") };
    const past = game.looking === undefined ? undefined : game.past;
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
  }
}
