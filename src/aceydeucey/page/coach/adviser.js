/** The coach beside a game: the hint, and the tutor that looks at a decision before it is final. */

import { die } from "../board/die.js";
import { button, fill, h, problem, row, squareButton } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openAgreement } from "../share/openers.js";
import { badge, hintRows, lossKey, PlayTable, tableKey, verdictRows } from "./plays.js";

/** @typedef {import("../server.js").Action} Action */
/** @typedef {import("../protocol.js").VerdictView} Verdict */

const CHECKED = ["done", "double", "take", "drop"];

/** @param {Element} element */
const bottomOf = (element) => element.getBoundingClientRect().bottom;

export class Adviser {
  element = h("section", { class: "advice", "aria-label": say("coach.advice"), hidden: true, tabindex: -1 });
  /** What the board is to show in place of the game's own. @type {Partial<import("../board/board.js").BoardState>} */
  shown = {};

  /** The state of the game that the panel speaks of. */
  #about = "";
  /** An open hint follows the player through the throw. */
  #hinting = false;
  /** The decision that the tutor has seen, and so lets pass. */
  #passed = "";
  #checking = false;
  /** The hint's table, and the play that is chosen in it. @type {PlayTable | undefined} */
  #plays;
  /** @type {import("../protocol.js").OptionView | undefined} */
  #chosen;
  /** The best double, and the moment of the game for which it was hinted. */
  #hinted = { double: 0, at: "" };
  #screen;
  #questions;

  /** @param {import("../play/screen.js").PlayScreen} screen @param {import("../play/questions.js").Questions} questions */
  constructor(screen, questions) {
    this.#screen = screen;
    this.#questions = questions;
    // A later stage is only a picture. A tap on it brings back the board that can be played on.
    screen.board.element.addEventListener("click", () => this.#hinting && this.shown.checkers && this.#plays?.rewind());
  }

  /** The game's state, apart from what asking for help changes. */
  get #moment() {
    const { view } = this.#screen.game;
    return JSON.stringify([view?.table, view?.lines.length, view?.lines.at(-1), view?.phase]);
  }

  get canHint() {
    const { view, phase } = this.#screen.game;
    if (!view || view.lesson) return false;
    return phase === "move" || phase === "name" || phase === "doubled" || (phase === "throw" && view.can.double);
  }

  /** Whether the doubles are offered here, in place of the picker. */
  get namesDoubles() {
    return this.#hinting && this.#screen.game.view?.phase === "name";
  }

  /** The double that a hint has advised for this naming, or 0. */
  get hintedDouble() {
    return this.#hinted.at === this.#moment ? this.#hinted.double : 0;
  }

  toggleHint() {
    const { view } = this.#screen.game;
    if (!this.element.hidden) this.close();
    else if (view && !view.can.hint) openAgreement(view);
    else if (this.canHint) this.#hint();
    this.#screen.draw();
  }

  close() {
    this.element.hidden = true;
    this.element.classList.remove("comparing");
    this.#hinting = false;
    this.#about = "";
    this.#chosen = undefined;
    this.shown = {};
  }

  /** Keep up with the game. The screen calls this before it draws. */
  update() {
    const { view, awaiting, beat, looking } = this.#screen.game;
    if (this.element.hidden) return;
    if (!view?.can.hint || looking !== undefined) return this.close();
    if (this.#about === this.#moment) return;
    this.shown = {};
    if (!this.#hinting || (view.phase !== "move" && view.phase !== "name")) this.close();
    else if (!awaiting && !beat) this.#hint();
  }

  /** @param {import("../dom.js").Child[]} title @param {import("../dom.js").Child[]} body */
  #open(title, ...body) {
    const close = squareButton(say("coach.closeTheAdvice"), "close", () => this.toggleHint());
    const play = this.#chosen && button(say("coach.playThis"), () => this.#playChosen(), "primary");
    fill(
      this.element,
      h("div", { class: "title" }, h("h2", {}, ...title), this.namesDoubles && this.#doubles(), play, close),
      h("div", { class: "stack", tabindex: 0 }, ...body),
    );
    this.element.hidden = false;
    this.#about = this.#moment;
  }

  #doubles() {
    const { game } = this.#screen;
    const keys = game.view?.namings.map(({ double }) => {
      const attributes = {
        "aria-label": say("coach.namedDouble", { double }),
        "aria-description": double === this.hintedDouble && say("coach.hinted"),
        class: double === this.hintedDouble && "hinted",
        onclick: () => game.act({ kind: "name", double }),
      };
      return h("button", attributes, die(double, game.view?.side ?? "w"));
    });
    return h("div", { class: "naming", role: "group", "aria-label": say("common.nameADouble") }, ...(keys ?? []));
  }

  /** A chain is played up to Done, so that it can still be undone. A double or a drop is asked about, as always. */
  #playChosen() {
    const { game } = this.#screen;
    if (!this.#chosen || game.awaiting || this.#about !== this.#moment) return;
    const { text, stages } = this.#chosen;
    this.close();
    if (stages.length) game.act({ kind: "play", text });
    else if (text === "double" || text === "drop") this.#questions.confirm(text);
    else game.act({ kind: text === "take" ? "take" : "throw" });
    this.#screen.draw();
  }

  /** With a friend, the server does that itself. */
  #markHelped() {
    const { game } = this.#screen;
    if (!game.view?.helped && !game.view?.friend) game.act({ kind: "hint" });
  }

  /** @param {import("../protocol.js").OptionStage | undefined} stage @param {boolean} live whether it starts from the board as it stands */
  #show(stage, live) {
    const frozen = stage && !live && { checkers: stage.checkers, open: false, landings: new Map(), trail: null };
    this.shown = stage ? { arrows: stage.arrows, marks: stage.marks, ...frozen } : {};
    this.#screen.draw();
  }

  async #hint() {
    const asked = this.#moment;
    this.#hinting = true;
    this.#chosen = undefined;
    if (this.element.hidden || this.namesDoubles)
      this.#open([say("common.hint")], h("p", { class: "soft" }, say("common.thinking")));
    this.#about = asked;
    try {
      const { options } = await server.ask({ type: "hint", table: this.#screen.game.view?.table ?? 0 });
      if (this.#about !== asked || this.#moment !== asked) return;
      const [best] = options;
      this.#chosen = best;
      const naming = this.#screen.game.view?.phase === "name";
      this.#hinted = { double: (naming && best.named) || 0, at: asked };
      this.#plays = new PlayTable(hintRows(options), (stage, index, option) => {
        this.#chosen = option;
        this.#show(stage, !index);
      });
      this.#open([say("common.hint")], this.#plays.element, tableKey(best));
      this.#screen.announcer.say(say("coach.spokenHint", { play: best.text, reason: best.reason }));
      this.#markHelped();
      this.#show(best.stages[0], true);
      if (!naming) this.#offerOthers();
    } catch (error) {
      if (this.#about === asked) this.#open([say("common.hint")], problem(error));
    }
  }

  /** Where the panel has room for the best play alone, its title makes room for the others. */
  #offerOthers() {
    const [, ...others] = this.element.querySelectorAll("tbody");
    const list = this.element.querySelector(".stack");
    if (!list || !others.length) return;
    const { classList } = this.element;
    const cutOff = () => others.some((play) => bottomOf(play) > bottomOf(list));
    if (!classList.contains("comparing") && !cutOff()) return;
    const toggle = h("button", { class: "others", onclick: () => compare(!classList.contains("comparing")) });
    /** @param {boolean} on */
    const compare = (on) => {
      classList.toggle("comparing", on);
      toggle.ariaExpanded = String(on);
      toggle.textContent = on ? say("coach.showLess") : say("coach.otherPlays", { count: others.length });
      list.scrollTo(0, 0);
      list.classList.remove("plays-only");
      list.classList.toggle("plays-only", on && cutOff());
    };
    this.element.querySelector("h2")?.after(toggle);
    compare(classList.contains("comparing"));
  }

  /** Say whether the tutor holds an action back. It makes the action itself if all is well. @param {Action} action */
  holds(action) {
    const { view } = this.#screen.game;
    const decides = CHECKED.includes(action.kind) || (action.kind === "throw" && view?.can.double);
    const decision = action.kind + this.#moment;
    if (!server.settings.tutor || !view?.can.hint || view.lesson || !decides || decision === this.#passed) return false;
    if (!this.#checking) this.#check(action, decision);
    return true;
  }

  /** @param {Action} action @param {string} decision */
  async #check(action, decision) {
    const { game } = this.#screen;
    this.#checking = true;
    const kind = /** @type {import("../protocol.js").AskTutor["action"]} */ (action.kind);
    /** @type {Verdict | Error} */
    const verdict = await server
      .ask({ type: "tutor", table: game.view?.table ?? 0, action: kind })
      .catch((error) => error);
    this.#checking = false;
    if (decision !== action.kind + this.#moment) return;
    const goOn = () => {
      this.#passed = decision;
      this.close();
      game.act(action);
    };
    this.close();
    if (verdict instanceof Error) {
      this.#open([say("coach.theTutorCannotLook")], problem(verdict), row(button(say("common.playOn"), goOn)));
      return this.#screen.draw();
    }
    this.#markHelped();
    if (verdict.warns) this.#warn(verdict, goOn);
    else goOn();
  }

  /** @param {Verdict} verdict @param {() => void} goOn */
  #warn(verdict, goOn) {
    const { made, best } = verdict;
    const retry = () => {
      this.close();
      // One undo for each move and the naming. Those beyond the throw do nothing.
      for (let left = made.stages.flatMap(({ arrows }) => arrows).length + 1; left; left--)
        this.#screen.game.act({ kind: "undo" });
      this.#screen.draw();
    };
    const title = [made.mark && badge(made.mark), " ", say("coach.loses", { loss: made.loss.toFixed(3) })];
    /** @param {HTMLElement | false} middle */
    const answers = (middle) =>
      row(button(say("common.tryAgain"), retry, "primary"), middle, button(say("coach.playItAnyway"), goOn));
    const reveal = () => {
      const rows = verdictRows(verdict, say("common.yours")).toReversed();
      this.#open(title, answers(false), new PlayTable(rows, (stage) => this.#show(stage, false)).element);
      this.#screen.announcer.say(say("coach.spokenBetter", { play: best.text, reason: made.reason }));
      this.#show(best.stages[0], false);
      this.element.focus();
    };
    this.#open(
      title,
      answers(button(say("coach.showMe"), reveal)),
      h("p", {}, say("coach.thereClearlyBetterPlay")),
      lossKey(),
    );
    this.#screen.announcer.say(say("coach.spokenWarning", { mark: made.mark ?? "", loss: made.loss.toFixed(3) }));
    this.#screen.draw();
    this.element.focus();
  }
}
