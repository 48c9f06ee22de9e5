/** The playing screen, which is also the first screen and the lesson's. It draws a `Game`. */

import { Board } from "../board/board.js";
import { allInReserve, other } from "../board/places.js";
import { h, redraw } from "../dom.js";
import { say } from "../labels/say-first.js";
import { mastheadParts } from "../pages.js";
import { server } from "../server.js";
import { Announcer } from "./announcer.js";
import { isWaitedFor, tellAgreement } from "./friend.js";
import { Game } from "./game.js";
import { offering } from "./gestures.js";
import { keepFocus, listenToKeys } from "./keys.js";
import { Panels } from "./panels.js";
import { stepper } from "./past.js";
import { Scoresheet } from "./scoresheet.js";
import { Tools } from "./tools.js";
import { welcomeCard } from "./welcome.js";
import { withRest } from "./with-rest.js";

/** @type {import("../protocol.js").Scene} */
const BEFORE_A_GAME = {
  checkers: allInReserve(),
  pips: { w: 375, b: 375 },
  cube: null,
  side: "w",
  chain: [],
  loss: "",
  trail: null,
};

/**
 * A tap skips an animation, and does not go on to press what appears under the finger.
 * @param {HTMLElement} element @param {Game} game
 */
function skipOnTap(element, game) {
  let skipped = false;
  /** @param {Event} event */
  const skip = (event) => {
    const isMove = game.awaitsMove;
    skipped = !(/** @type {Element} */ (event.target).closest("button, a")) && game.interrupt();
    if (skipped && !isMove) event.stopPropagation();
  };
  element.addEventListener("pointerdown", skip, { capture: true });
  element.addEventListener("click", (event) => skipped && event.detail && event.stopPropagation(), { capture: true });
}

export class PlayScreen {
  game = new Game((travel) => this.draw(travel));
  board = new Board(say("common.theBoard"), (gesture) => this.game.gesture(gesture));
  announcer = new Announcer();
  panels = new Panels(this);
  cardPlace = h("div", { class: "cards" });
  /** The greeting is drawn without them, and a game is not drawn until they are here. @type {import("./game-parts.js").GameParts | undefined} */
  parts;
  scoresheet = new Scoresheet(this);
  /** Whether to greet the player while there is no game, rather than wait for one that is on its way. */
  welcoming = false;
  /** Why the engine cannot answer yet, if it cannot. */
  trouble = "";

  #tools = new Tools(this);
  #masthead = h("header", { class: "masthead" });

  constructor() {
    const { coach, far, near, terms, across, turn } = this.panels;
    const boardArea = h("div", { class: "board-area" }, this.board.element);
    this.board.overlay.append(this.cardPlace);
    const above = [h("h1", { class: "unseen" }, say("common.aceyDeucey")), coach, near, far, terms, across];
    const below = [turn, this.#tools.element, this.scoresheet.element, stepper(this.game), this.#masthead];
    this.element = h("main", { class: "play" }, ...above, boardArea, ...below, this.announcer.element);
    for (const part of [boardArea, turn, across]) skipOnTap(part, this.game);
    listenToKeys(this);
  }

  /** @param {import("../server.js").Incoming} message */
  receive(message) {
    const before = this.game.view;
    const questions = this.parts?.questions;
    if (message.type === "engine") this.trouble = message.trouble;
    if (message.type === "view") {
      // Dice that throw themselves move the game on, and must not put away the card that was just asked for.
      const fixing = questions?.confirming === "correct" && message.view.table === before?.table;
      if (questions && message.view.seq !== before?.seq && !(fixing && message.view.correction))
        questions.confirming = undefined;
      tellAgreement(before, message.view);
      document.title = isWaitedFor(message.view) ? say("play.yourTurnAceyDeucey") : say("common.aceyDeucey");
    }
    this.announcer.report(message, before);
    this.scoresheet.receive(message);
    this.game.receive(message);
    if (["engine", "settings", "lost"].includes(message.type)) this.draw();
    if (message.type === "settings") this.game.carryOn();
  }

  /** What Enter does: skip, throw, or Done. */
  proceed() {
    const { game } = this;
    if (game.interrupt() || this.parts?.questions.confirming) return;
    /** @type {HTMLElement | null} */
    const offered = this.cardPlace.querySelector("[data-default]");
    if (offered) offered.click();
    else if (game.phase === "throw" || game.phase === "done") game.act({ kind: game.phase });
    else if (game.phase === "move" && document.activeElement !== this.scoresheet.field) this.board.focus();
  }

  escape() {
    this.scoresheet.field.blur();
    this.parts?.adviser.close();
    this.game.interrupt();
    if (this.game.looking !== undefined) this.game.catchUp();
    if (this.parts) this.parts.questions.confirming = undefined;
    this.scoresheet.show(false);
  }

  /** Fetch them, unless they are here. */
  addParts() {
    withRest(({ GameParts }) => {
      if (this.parts) return;
      this.parts = new GameParts(this);
      if (this.element.isConnected) this.draw();
    });
  }

  /** @param {number} [travel] how long the checkers take to get where they are going */
  draw(travel = 0) {
    const { game, element, parts } = this;
    const { view, phase } = game;
    if (!parts) {
      if (view) return this.addParts();
      // The greeting is painted first.
      if (this.welcoming) requestAnimationFrame(() => setTimeout(() => this.addParts()));
      else queueMicrotask(() => this.addParts());
    }
    const scene = game.scene ?? BEFORE_A_GAME;
    const twoPeople = Boolean(view?.seats.w.here && view.seats.b.here && !view.lesson);
    const near = view?.near ?? "w";
    const side = twoPeople ? (phase && view ? view.side : scene.side) : near;
    const choices = phase === "move" && !game.finishing ? view?.choices : undefined;
    parts?.adviser.update();
    this.board.set(
      {
        checkers: scene.checkers,
        cube: scene.cube,
        trail: scene.trail,
        arrows: (phase && view?.lesson?.arrows) || [],
        marks: [],
        near,
        side,
        open: Boolean(choices),
        moment: game.moment,
        ...offering(game.awaiting ? null : choices, game.nextDie),
        ...parts?.adviser.shown,
      },
      travel,
    );
    element.classList.toggle("lesson", Boolean(view?.lesson));
    element.classList.toggle("looking", game.looking !== undefined);
    element.classList.toggle("face-to-face", twoPeople && server.settings.face_to_face);
    element.classList.toggle("far-turn", side === other(near));
    element.classList.toggle("listing", this.scoresheet.open);
    Object.assign(element.dataset, {
      phase: (!game.awaiting && !game.finishing && phase) || "busy",
      seq: view?.seq ?? 0,
    });
    this.panels.draw(scene);
    this.scoresheet.draw();
    this.#tools.draw();
    parts?.draw(scene);
    if (!view) {
      const greeting = this.welcoming && [server.settings.setup, server.me];
      redraw(this.cardPlace, greeting, () => [greeting && welcomeCard()]);
      this.announcer.clear();
    }
    this.announcer.sayTip(game.tip);
    const current = view?.lesson ? "learn" : "play";
    redraw(this.#masthead, [current, server.isGuest], () => mastheadParts(current));
    keepFocus(this);
  }
}
