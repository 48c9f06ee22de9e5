/** The playing screen, which is also the first screen and the lesson's. It draws a `Game`. */
import { Board } from "../board/board.js";
import { allInReserve, other } from "../board/places.js";
import { Adviser } from "../coach/adviser.js";
import { h, redraw } from "../dom.js";
import { mastheadParts } from "../masthead.js";
import { server } from "../server.js";
import * as cards from "./cards.js";
import * as ends from "./ends.js";
import { isWaitedFor, tellAgreement } from "./friend.js";
import { Game } from "./game.js";
import { landings } from "./gestures.js";
import { pressKey } from "./keys.js";
import { Lanes } from "./lanes.js";
import { Panels } from "./panels.js";
import { stepper, Tools } from "./tools.js";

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
const KEPT_ANNOUNCEMENTS = 12;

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
  board = new Board("The board", (gesture) => this.game.gesture(gesture));
  adviser = new Adviser(this);
  /** Whether to greet the player while there is no game, rather than wait for one that is on its way. */
  welcoming = false;
  movesShown = false;
  /** The last text sent from the field, given back if it is refused. */
  typed = "";

  #cards = h("div", { class: "cards" });
  #arena = h("div", { class: "arena" }, this.board.element);
  #log = h("div", { class: "unseen", role: "log", "aria-label": "What has happened" });
  #panels = new Panels(this);
  #lanes = new Lanes(this);
  #tools = new Tools(this);
  #masthead = h("header", { class: "masthead" });
  /** @type {"double" | "drop" | "correct" | undefined} */
  #confirming;
  #trouble = "";
  #byKeyboard = false;

  constructor() {
    const { coach, far, near, terms, across, turn, scoresheet } = this.#panels;
    this.game.heldBack = (action) => this.adviser.holds(action);
    this.board.overlay.append(this.#cards);
    const parts = [
      coach,
      this.adviser.element,
      near,
      far,
      terms,
      across,
      this.#arena,
      turn,
      this.#tools.element,
      scoresheet,
    ];
    const title = h("h1", { class: "unseen" }, "Acey-Deucey");
    this.element = h("main", { class: "play" }, title, ...parts, stepper(this.game), this.#masthead, this.#log);

    for (const part of [this.#arena, turn, across]) skipOnTap(part, this.game);
    document.addEventListener("pointerdown", () => this.#useKeyboard(false), { capture: true });
    document.addEventListener("keydown", () => this.#useKeyboard(true), { capture: true });
    document.addEventListener("keydown", (event) => this.element.isConnected && pressKey(this, event));
  }

  /** @param {boolean} using */
  #useKeyboard(using) {
    this.#byKeyboard = using;
  }

  /** @param {import("../protocol.js").Incoming} message */
  receive(message) {
    const lessonText = this.game.view?.lesson?.text;
    if (message.type === "engine") this.#trouble = message.trouble;
    if (message.type === "view") {
      const { view, beats } = message;
      if (view.seq !== this.game.view?.seq) this.#confirming = undefined;
      tellAgreement(this.game.view, view);
      document.title = isWaitedFor(view) ? "Your turn · Acey-Deucey" : "Acey-Deucey";
      for (const { say } of beats) this.announce(say);
      if (view.lesson && view.lesson.text !== lessonText) this.announce(view.lesson.text);
    }
    const { friend, table } = this.game.view ?? {};
    if (message.type === "presence" && friend && message.table === table) {
      friend.connected = message.connected;
      this.announce(`${friend.name} is ${friend.connected ? "here" : "away"}.`);
      this.draw();
    }
    if (message.type === "refused") {
      this.announce(message.reason);
      this.#panels.field.value ||= this.typed;
    }
    if (message.type === "view" || message.type === "refused") this.typed = "";
    const { tip } = this.game;
    this.game.receive(message);
    if (this.game.tip !== tip) this.announce(this.game.tip);
    if (["engine", "settings", "lost"].includes(message.type)) this.draw();
    if (message.type === "settings") this.game.carryOn();
  }

  /** Tell a screen reader. @param {string} text */
  announce(text) {
    if (text) this.#log.append(h("p", {}, text));
    if (this.#log.childElementCount > KEPT_ANNOUNCEMENTS) this.#log.firstChild?.remove();
  }

  /** Ask again before something that cannot be undone, or stop asking. @param {"double" | "drop" | "correct" | undefined} kind */
  confirm(kind) {
    this.#confirming = kind;
    this.showMoves(false);
    /** @type {HTMLElement | null} */ (this.#cards.firstElementChild)?.focus();
  }

  /** Answer the card on show. @param {import("../protocol.js").Action} action */
  decide(action) {
    this.#confirming = undefined;
    if (!this.game.awaiting) this.game.act(action);
  }

  /** What Enter does: skip, throw, or Done. */
  proceed() {
    const { game } = this;
    if (game.interrupt() || this.#confirming) return;
    /** @type {HTMLElement | null} */
    const offered = this.#cards.querySelector("[data-default]");
    if (offered) offered.click();
    else if (game.phase === "throw" || game.phase === "done") game.act({ kind: game.phase });
    else if (game.phase === "move" && document.activeElement !== this.#panels.field) this.board.focus();
  }

  /** A digit names a double, or types in a die. @param {number} face */
  pressFace(face) {
    const unset = [...this.#cards.querySelectorAll(".faces")].find((row) => !row.querySelector("[aria-pressed=true]"));
    if (unset) /** @type {HTMLElement} */ (unset.children[face - 1]).click();
    else if (this.game.phase === "name") this.game.act({ kind: "name", double: face });
  }

  escape() {
    this.#panels.field.blur();
    this.adviser.close();
    this.game.interrupt();
    if (this.game.looking !== undefined) this.game.look(Infinity);
    this.#confirming = undefined;
    this.showMoves(false);
  }

  typeIn() {
    this.showMoves(!this.#panels.field.checkVisibility());
    this.#panels.field.focus();
  }

  /** @param {boolean} shown */
  showMoves(shown) {
    this.movesShown = shown;
    this.draw();
    this.#panels.moves.reveal();
  }

  /** @param {number} [travel] how long the checkers take to get where they are going */
  draw(travel = 0) {
    const { game, element } = this;
    const { view, phase } = game;
    const scene = game.scene ?? BEFORE_A_GAME;
    const twoPeople = Boolean(view?.seats.w.person && view.seats.b.person && !view.lesson);
    const near = view?.near ?? "w";
    const side = twoPeople ? (phase && view ? view.side : scene.side) : near;
    const choices = phase === "move" && !game.finishing ? view?.choices : undefined;
    const offered = game.awaiting ? undefined : choices;
    this.adviser.update();
    this.board.set(
      {
        checkers: scene.checkers,
        cube: scene.cube,
        trail: scene.trail,
        arrows: (phase && view?.lesson?.arrows) || [],
        near,
        side,
        mirrored: server.settings.mirrored,
        tapChooses: server.settings.tap_chooses,
        open: Boolean(choices),
        landings: offered ? landings(offered, game.nextDie) : new Map(),
        alike: new Map(offered?.alike.map((run) => [run[0].from, run.length])),
        ...this.adviser.shown,
      },
      travel,
    );
    element.classList.toggle("lesson", Boolean(view?.lesson));
    element.classList.toggle("looking", game.looking !== undefined);
    element.classList.toggle("face-to-face", twoPeople && server.settings.face_to_face);
    element.classList.toggle("far-turn", side === other(near));
    Object.assign(element.dataset, {
      phase: (!game.awaiting && !game.finishing && phase) || "busy",
      seq: view?.seq ?? 0,
    });
    element.classList.toggle("listing", this.movesShown);
    this.#panels.scoresheet.classList.toggle("open", this.movesShown);
    this.#panels.draw(scene, this.#trouble);
    this.#lanes.draw();
    this.#tools.draw();
    const [key, card] = this.#card();
    redraw(this.#cards, key, () => [card?.()]);
    const current = view?.lesson ? "Learn" : "Play";
    redraw(this.#masthead, [current, server.isGuest], () => mastheadParts(current));
    if (this.#byKeyboard) this.#moveFocus();
  }

  /** The card that is due, behind a key that changes when the card does. @returns {[unknown, (() => HTMLElement)?]} */
  #card() {
    const { view, beat, phase, finishing } = this.game;
    const confirming = this.#confirming;
    if (!view) return this.welcoming ? [[server.settings.setup, server.me], ends.welcomeCard] : [null];
    if (beat?.kind === "opening") return [beat, () => cards.openingCard(view, beat)];
    if (!phase || finishing) return [null];
    const key = [view.table, view.seq, confirming];
    const { lesson, result, friend } = view;
    if (friend && !friend.connected && view.dice_check?.due && !view.mine.includes(view.dice_check.due))
      return [key, () => ends.sealingCard(view, friend.name)];
    if (lesson && lesson.state !== "playing") return [key, () => cards.lessonCard(lesson)];
    if (confirming === "correct") return [key, () => cards.keypadCard(this, view, confirming)];
    if (confirming) return [key, () => cards.confirmCard(this, view, confirming)];
    if (phase === "opening" || phase === "dice") return [key, () => cards.keypadCard(this, view, "throw")];
    // The picker would cover a hint's arrows, so the hint offers the doubles itself.
    if (phase === "name") return this.adviser.namesDoubles ? [null] : [key, () => cards.pickerCard(this, view)];
    if (phase === "doubled") return [key, () => cards.doubledCard(this, view)];
    if (phase === "resignation") return [key, () => cards.resignationCard(this, view)];
    const wishes = friend && [friend.again, friend.next, friend.again.mine && friend.connected];
    return result ? [[key, wishes], () => ends.resultCard(this, view, result)] : [null];
  }

  /** Keep a keyboard player's focus on what is asked, unless they have taken it elsewhere. */
  #moveFocus() {
    const { phase, awaiting } = this.game;
    const focused = document.activeElement;
    if (awaiting || (focused !== document.body && !this.#arena.contains(focused))) return;
    if (focused?.closest(".card, .lane")) return;
    /** @type {HTMLElement | null} */
    const asked = this.#arena.querySelector(".card, .lane .primary");
    if (asked) asked.focus();
    else if (phase === "move") this.board.focus();
    else if (focused instanceof SVGElement) focused.blur();
  }
}
