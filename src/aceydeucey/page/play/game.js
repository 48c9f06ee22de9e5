/**
 * The game as this page has it: the server's latest view, and what is on show.
 * A move is drawn before the server has answered, and the answer then has the last word.
 */
import { moved } from "../board/places.js";
import { noteView, seedFor } from "../dice/notes.js";
import { say } from "../labels/say-first.js";
import { offerBriefly, withdraw } from "../notice.js";
import { server } from "../server.js";
import { diceInOrder, nextDie } from "./dice.js";
import { movesFor, OWN_MOVE_MS, question } from "./gestures.js";
import { Outbox } from "./outbox.js";
import { Playback } from "./playback.js";
import { playSound, soundBeat, soundMoves } from "./sound.js";

/** @typedef {import("../protocol.js").Beat} Beat */
/** @typedef {import("../protocol.js").View} View */
/** @typedef {Record<import("../protocol.js").Side, number | null>} Turns */

const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const FINISHING_PACE = 0.25;
const TIP_MS = 2600;
const SEED_RETRY_MS = 1000;

export class Game {
  /** @type {View | undefined} */
  view;
  /** @type {import("../protocol.js").Scene | undefined} */
  scene;
  /** The beat on show, while beats are playing. @type {Beat | undefined} */
  beat;
  /** The earlier line on show, if any. @type {number | undefined} */
  looking;
  /** How many turns a side that is all home can expect to need. @type {Turns | undefined} */
  turns;
  refusal = "";
  tip = "";
  /** The answer to an offer to resign, which stays until the player next acts. */
  declined = "";
  /** The terms and the score at the line on show. @type {Pick<import("../protocol.js").Past, "terms" | "score"> | undefined} */
  past;
  swapped = false;
  /** Whether the turns of a player who is shut out pass by themselves. Their first such throw begins that. */
  passing = false;
  /** Whether the tutor keeps an action back for now. @type {(action: import("../server.js").Action) => boolean} */
  heldBack = () => false;

  #outbox = new Outbox();
  /** Kept until the board has caught up. @type {Turns | undefined} */
  #latestTurns;
  #skipping = false;
  #finishing = false;
  #drawnAhead = 0;
  #draw;
  #playback = new Playback({
    show: (beat, travel) => this.#show(beat, travel),
    lingers: ({ kind }) => this.view?.phase === "wait" || kind === "opening" || kind === "end" || this.#passedBy(kind),
    pace: () => (this.#skipping ? 0 : PACES[server.settings.speed] * (this.finishing ? FINISHING_PACE : 1)),
    finished: () => this.#settle(),
  });

  /** @param {(travel?: number) => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** Whether a message is out, with its answer still to come. */
  get awaiting() {
    return this.#outbox.awaiting;
  }

  /** What the player is asked for, or nothing while the page is showing something else. */
  get phase() {
    return this.beat || this.looking !== undefined ? undefined : this.view?.phase;
  }

  /** Whether the bear-off is being played out. Real dice still have to be typed in. */
  get finishing() {
    return this.#finishing && this.phase !== "dice";
  }

  /** The throw that a tap on the board would move for, or nothing if it would not move. */
  get moment() {
    const { view, beat } = this;
    const moving = view?.phase === "move" && this.looking === undefined && (!beat || beat.side === view.side);
    return moving ? [view.table, view.lesson?.chapter, view.lines.length].join() : "";
  }

  /** The dice of the stage on show, in the order that taps play them. */
  get dice() {
    return diceInOrder(this.scene, this.swapped);
  }

  get nextDie() {
    return nextDie(this.dice);
  }

  /** @param {import("../server.js").Incoming} message */
  receive(message) {
    const { view } = this;
    if (message.type === "view")
      this.#update(message.view, message.beats, message.reply && (message.id ?? undefined) === this.#outbox.id);
    else if (message.type === "past") this.#showPast(message);
    else if (message.type === "refused" || message.type === "lost") this.#giveUp(message);
    else if (message.type === "presence" && message.table === view?.table && view.friend) {
      view.friend.connected = message.connected;
      this.#draw();
    } else if (message.type === "turns" && message.seq === view?.seq) {
      this.#latestTurns = message.turns;
      if (this.beat) return;
      this.turns = message.turns;
      this.#draw(OWN_MOVE_MS);
    }
  }

  close() {
    withdraw(say("play.diceNowThrowThemselves"));
    this.#playback.stop();
    this.view = this.scene = this.beat = this.looking = this.turns = this.#latestTurns = undefined;
    this.#outbox.dropInputs();
    this.#outbox.awaiting = this.#finishing = this.passing = this.#skipping = false;
    this.refusal = this.tip = this.declined = "";
    this.#drawnAhead = 0;
  }

  /** @param {View} view @param {Beat[]} beats @param {boolean} reply */
  #update(view, beats, reply) {
    if (view.table !== this.view?.table || view.lesson?.chapter !== this.view.lesson?.chapter) this.close();
    if (!view.result) withdraw(say("play.diceNowThrowThemselves"));
    if (view.seq !== this.view?.seq) this.looking = undefined;
    this.view = view;
    this.passing &&= Boolean(view.shut_out) && !view.result;
    this.declined = beats.findLast(({ kind }) => kind === "declined")?.caption ?? (view.result ? "" : this.declined);
    noteView(view, beats);
    this.scene ??= beats[0]?.scene ?? view.scene;
    if (reply) {
      this.#outbox.awaiting = false;
      // Taps meant for dice that have just played themselves must not fall on the next stage.
      if (beats.some(({ kind, automatic }) => kind === "step" && automatic)) this.#outbox.dropInputs();
      for (const drawn of beats.splice(0, this.#drawnAhead)) this.#offerTip(drawn);
      this.#drawnAhead = 0;
    }
    this.#playback.add(beats);
  }

  /** @param {Extract<import("../server.js").Incoming, {type: "refused" | "lost"}>} message */
  #giveUp(message) {
    const outbox = this.#outbox;
    outbox.dropInputs();
    this.#finishing = false;
    if (message.type === "lost" && outbox.awaiting && outbox.id) return;
    outbox.awaiting = false;
    this.#drawnAhead = 0;
    if (this.view?.dice_check?.due) setTimeout(() => this.carryOn(), SEED_RETRY_MS);
    if (message.type === "refused") {
      // A stale throw is only the other tab getting there first.
      this.refusal = message.kind === "stale" && outbox.unasked ? "" : message.reason;
      if (this.refusal) playSound("refused");
    }
    if (!this.beat && this.looking === undefined) this.scene = this.view?.scene;
    this.#draw(OWN_MOVE_MS);
  }

  /** @param {Extract<import("../server.js").Incoming, {type: "past"}>} past */
  #showPast({ line, whole_turn, before, beats, after, terms, score }) {
    this.past = { terms, score };
    this.#playback.stop();
    this.beat = undefined;
    this.looking = whole_turn ? undefined : line;
    this.scene = whole_turn ? before : after;
    this.#draw(whole_turn ? 0 : OWN_MOVE_MS);
    if (whole_turn) this.#playback.add(beats);
  }

  /** Whether the dice of a beat would be gone before they could be read. @param {Beat["kind"]} kind */
  #passedBy(kind) {
    return (kind === "lost" || kind === "cube") && (this.view?.phase === "throw" || this.view?.phase === "dice");
  }

  /** @param {Beat} beat @param {number} travel */
  #show(beat, travel) {
    this.beat = beat;
    this.scene = beat.scene;
    if (beat.kind === "throw") {
      this.swapped = false;
      this.tip = "";
    }
    if (travel) soundBeat(beat, this.view);
    const taught = this.#offerTip(beat);
    this.#draw(beat.kind === "undo" ? OWN_MOVE_MS : travel);
    return taught && travel && beat.automatic ? TIP_MS : 0;
  }

  /** Show the first rule of a beat that the player has not met yet. @param {Beat} beat */
  #offerTip({ tips }) {
    const { tips_seen } = server.settings;
    const tip = tips.find(({ key }) => !tips_seen.includes(key));
    if (!tip || this.#skipping || this.finishing) return false;
    this.tip = tip.text;
    server.remember({ tips_seen: [...tips_seen, tip.key] });
    return true;
  }

  /** All is shown: take the next input, or do what the player has asked to have done. */
  #settle() {
    const { view } = this;
    if (!view) return;
    this.beat = undefined;
    this.turns = this.#latestTurns;
    if (view.result) this.tip = "";
    if (view.phase !== "wait") this.#skipping = false;
    if (!this.awaiting && this.looking === undefined) this.scene = view.scene;
    if (view.phase !== "wait" && !view.can.finish) this.#finishing = false;
    if (view.result && !view.lesson) this.#afterFirstGame(view);
    this.#draw(OWN_MOVE_MS);
    this.#outbox.runInputs();
    this.carryOn();
  }

  /** Someone who has played a game out knows the Throw button, and is spared it. @param {View} view */
  #afterFirstGame({ result, manual, mine }) {
    if (server.settings.auto_throw !== null || manual || !mine.length || !result?.played_out) return;
    server.remember({ auto_throw: true });
    offerBriefly(say("play.diceNowThrowThemselves"), say("play.keepThrowing"), () =>
      server.remember({ auto_throw: false }),
    );
  }

  /** Throw or play for the player, if they have asked for that. With manual dice, a throw only asks what fell. */
  carryOn() {
    const { view, phase } = this;
    if (!view || this.awaiting) return;
    const side = view.dice_check?.due;
    if (side && view.mine.includes(side))
      this.#send({ type: "act", kind: "seed", side, text: seedFor(view, side) }, true);
    if (!phase || phase === "wait") return;
    if (this.finishing) this.#send({ type: "finish" }, true);
    else if (phase === "throw" && this.#throwsItself(view)) this.#send({ type: "act", kind: "throw" }, true);
  }

  /** @param {View} view */
  #throwsItself({ lesson, shut_out, side, manual, can }) {
    if (lesson) return false;
    return (this.passing && shut_out === side) || ((server.settings.auto_throw || manual) && !can.double);
  }

  stepIn() {
    this.passing = false;
    this.#draw();
  }

  /**
   * Ask again before a double or a drop. One that is not allowed goes straight to the server, which says why.
   * @param {"double" | "drop"} kind @param {() => void} confirm
   */
  propose(kind, confirm) {
    this.#outbox.whenFree(() => {
      if (kind === "double" ? this.view?.can.double : this.view?.phase === "doubled") confirm();
      else this.#send({ type: "act", kind });
    });
  }

  /** @param {import("../server.js").Turn} message */
  #send(message, unasked = false) {
    const { view } = this;
    if (!view || !this.#outbox.send({ ...message, table: view.table, seq: view.seq }, unasked)) return;
    this.refusal = "";
    if (!unasked) this.declined = "";
    this.#draw();
  }

  /** Whether nothing will move before the player does, so that a tap now can be taken as their move. */
  get awaitsMove() {
    return (
      this.view?.phase === "move" && this.beat?.side === this.view.side && !this.#playback.hasSteps && !this.beat.move
    );
  }

  /** Cut short the side's turn that is being shown, and stop finishing. Returns whether there was anything to stop. */
  interrupt() {
    const { beat, finishing } = this;
    this.#finishing &&= !finishing;
    if (beat) {
      const left = this.#playback.stop();
      const others = beat.kind === "opening" ? 0 : left.findIndex(({ side }) => side !== beat.side);
      this.#skipping = others < 0 && !this.view?.friend && this.view?.phase === "wait" && this.view.side === beat.side;
      this.#playback.add(others < 0 ? [] : left.slice(others));
    } else if (finishing) this.#draw();
    return Boolean(beat) || finishing;
  }

  /** @param {import("../server.js").Action} action */
  act(action) {
    const asked = this.view?.phase;
    this.#outbox.whenFree(() => {
      // The second half of a double tap finds that the question has gone.
      if (["throw", "done", "name"].includes(action.kind) && this.view?.phase !== asked) return;
      if (this.heldBack(action)) return this.#draw();
      if (action.kind === "undo" && !this.view?.can.undo) return;
      if (action.kind === "done") this.tip = "";
      if (action.kind === "throw" && this.view?.shut_out === this.view?.side) this.passing = true;
      this.#playback.stop();
      this.beat = this.looking = undefined;
      this.#send({ type: "act", ...action });
    });
  }

  /** @param {import("../board/board.js").Gesture} gesture */
  gesture(gesture) {
    this.#outbox.whenFree(() => {
      const { view, scene } = this;
      if (!view?.choices || !scene || this.phase !== "move") return;
      const own = scene.checkers[view.side];
      const moves = movesFor(gesture, view.choices, this.nextDie, own);
      if (!moves) return this.#send({ type: "explain", ...question(gesture, own) });
      this.scene = { ...scene, checkers: moved(scene.checkers, view.side, moves), trail: null };
      this.#drawnAhead = moves.length;
      this.#draw(OWN_MOVE_MS);
      this.#send({ type: "act", kind: "move", moves });
      soundMoves(moves);
    });
  }

  swap() {
    this.#outbox.whenFree(() => {
      this.swapped = !this.swapped;
      this.#draw();
    });
  }

  finish() {
    this.#finishing = true;
    this.carryOn();
  }

  again() {
    if (!this.awaiting) this.#send({ type: "again" });
  }

  /** Show the game as it stands. */
  catchUp() {
    this.#playback.stop();
    this.looking = undefined;
    this.#settle();
  }
}
