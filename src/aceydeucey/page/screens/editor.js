/** The editor. Its address holds the position (`#/editor/15@res:15@res:w:65`), so the address is a link to it. */

import { Board } from "../board/board.js";
import { moved, OFF, RESERVE } from "../board/places.js";
import { editorFields, SIDE_CHOICES } from "../coach/editor-fields.js";
import { boardAndPanels, panel, studyPage } from "../coach/layout.js";
import { hintRows, playList } from "../coach/plays.js";
import { showOn } from "../coach/position.js";
import { rollOut } from "../coach/rollout.js";
import { button, fill, h, problem, row } from "../dom.js";
import { download } from "../download.js";
import { labelled, segments } from "../fields.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { server } from "../server.js";
import { copyField, copyFrom } from "../share/copy.js";

/** @typedef {import("../coach/editor-fields.js").Edited} Edited */
/** @typedef {import("../protocol.js").Side} Side */

/** @type {[boolean, string][]} */
const TAPS = [
  [true, say("editor.adds")],
  [false, say("editor.removes")],
];

/** @param {Edited} edited */
function idFields({ ids }) {
  if (!ids) return [h("p", { class: "soft" }, say("editor.youCanAlsoPaste"))];
  /** @param {string} name @param {string} id */
  const field = (name, id) => h("div", { class: "stack" }, h("b", {}, name), copyField(name, id));
  return [
    field(say("editor.xgid"), ids.xgid),
    field(say("editor.gnuBackgammonId"), ids.gnubg),
    ids.note && h("p", { class: "soft" }, ids.note),
  ];
}

class Editor {
  #board = new Board(say("editor.thePositionBeingEdited"), (gesture) => this.#gesture(gesture));
  #text = h("input", { type: "text", maxlength: 1000, spellcheck: "false", autocapitalize: "off" });
  #status = h("div", { role: "status" });
  #terms = h("div", { class: "pair" });
  #house = h("div", { class: "fields" });
  #ids = h("div", { class: "stack" });
  #findings = h("div", { class: "stack" });
  #picture = button(say("editor.picture"), () =>
    download({ type: "picture", position: this.#edited.text }).catch(tellError),
  );
  #actions = [
    button(say("common.analyse"), () => this.#run(() => this.#analyse("expert")), "primary"),
    button(say("editor.deeper"), () => this.#run(() => this.#analyse("master"))),
    button(say("common.rollOut"), () => this.#run(async () => this.#rollOut())),
    button(say("common.playOn"), () => this.#run(() => this.#playOn())),
  ];
  /** @type {Side} */
  #side = "w";
  #adding = true;
  /** Known before the screen is shown. */
  #edited = /** @type {Edited} */ ({});
  /** @type {ReturnType<typeof rollOut> | undefined} */
  #rollout;
  /** Changes wait their turn here, so that each builds on the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  constructor() {
    /** @param {SubmitEvent} event */
    const submit = (event) => event.preventDefault();
    this.#text.addEventListener("change", () => this.load(this.#text.value));
    const text = labelled(say("editor.thePositionAsText"), this.#text);
    /** @param {Side} side */
    const chooseSide = (side) => {
      this.#side = side;
      this.#drawBoard();
    };
    /** @param {boolean} adding */
    const setTap = (adding) => {
      this.#adding = adding;
    };
    const allOff = () => ({ w: this.#allOff(), b: this.#allOff() });
    const placing = panel(
      h(
        "div",
        { class: "pair" },
        segments(say("editor.checkers"), SIDE_CHOICES, "w", chooseSide),
        segments(say("editor.aTap"), TAPS, true, setTap),
      ),
      this.#status,
      row(...this.#actions),
      this.#findings,
    );
    const terms = panel(
      this.#terms,
      h("details", {}, h("summary", {}, say("editor.houseRules")), this.#house),
      h("form", { onsubmit: submit }, text),
      row(
        this.#copier(say("editor.copyText"), () => this.#edited.text),
        this.#copier(say("editor.copyLink"), () => location.href),
        this.#picture,
        button(say("editor.startPosition"), () => this.load(this.#edited.start)),
        button(say("editor.clear"), () => this.#change(() => ({ checkers: allOff() }))),
      ),
      this.#ids,
    );
    this.element = studyPage(
      say("common.editor"),
      "editor trying",
      boardAndPanels(this.#board.element, placing, terms),
    );
  }

  #allOff() {
    const counts = this.#edited.checkers.w;
    return counts.map((_, place) => (place === OFF ? counts.reduce((sum, count) => sum + count) : 0));
  }

  /** @param {string} label @param {() => string} text */
  #copier(label, text) {
    const copy = async () => {
      const field = h("textarea", { class: "unseen", readonly: true }, text());
      control.after(field);
      const copied = copyFrom(field);
      field.remove();
      control.focus();
      if (!copied) throw new Error(say("editor.browserWouldNotCopy"));
      fill(this.#status, h("p", { class: "soft" }, say("common.copied")));
    };
    const control = button(label, () => this.#run(copy));
    return control;
  }

  /** @param {() => Promise<unknown>} work */
  #run(work) {
    this.#queue = this.#queue.then(work).catch((error) => fill(this.#status, problem(error)));
    return this.#queue;
  }

  /** A text that cannot be read stays in its field, beside the reason. @param {string} [text] by default, the start */
  load(text) {
    return this.#run(async () => {
      this.#text.value = text ?? "";
      this.#show(await server.ask({ type: "position", text }));
    });
  }

  /** @param {() => Partial<Edited>} changes */
  #change(changes) {
    const ask = async () => {
      const { checkers, turn, stage, preset, switches, cube, match } = { ...this.#edited, ...changes() };
      this.#show(await server.ask({ type: "edit", checkers, turn, stage, preset, switches, cube, match }));
    };
    this.#run(() => ask().finally(() => this.#drawFields()));
  }

  /** @param {Edited} edited */
  #show(edited) {
    const { fault, notice, pips } = edited;
    this.#edited = edited;
    this.#text.value = edited.text;
    if (this.element.isConnected) history.replaceState(null, "", `#/editor/${edited.text}`);
    this.#picture.hidden = Boolean(fault);
    for (const action of this.#actions) action.disabled = Boolean(fault);
    const about = say("editor.pips", { white: pips.w, black: pips.b });
    const status = fault ? h("p", { class: "problem" }, fault) : h("p", { class: "soft" }, about);
    fill(this.#status, status, notice && h("p", {}, notice));
    fill(this.#ids, ...idFields(edited));
    this.#clearFindings();
    this.#drawBoard();
    this.#drawFields();
  }

  #drawBoard() {
    showOn(this.#board, this.#edited);
    this.#board.set({ side: this.#side, open: true });
  }

  #drawFields() {
    const focused = document.activeElement?.id;
    const { terms, house } = editorFields(this.#edited, (changes) => this.#change(() => changes));
    fill(this.#terms, ...terms);
    fill(this.#house, ...house);
    if (focused) document.getElementById(focused)?.focus();
  }

  /** Spare checkers wait in the reserve, or once that is empty, among those borne off. @param {import("../board/board.js").Gesture} gesture */
  #gesture(gesture) {
    const [side, adding] = [this.#side, this.#adding && gesture.kind === "tap"];
    this.#change(() => {
      const { checkers, spares_in_reserve } = this.#edited;
      const place = gesture.kind === "tap" ? gesture.place : gesture.from;
      const spare = spares_in_reserve && place !== RESERVE && (!adding || checkers[side][RESERVE]) ? RESERVE : OFF;
      const move = gesture.kind === "move" ? gesture : adding ? { from: spare, to: place } : { from: place, to: spare };
      return checkers[side][move.from] ? { checkers: moved(checkers, side, [move]) } : {};
    });
  }

  #clearFindings() {
    this.#rollout?.stop();
    fill(this.#findings);
  }

  /** @param {import("../protocol.js").RecordReview["level"]} level */
  async #analyse(level) {
    const edited = this.#edited;
    this.#clearFindings();
    fill(this.#findings, h("p", { class: "soft" }, say("common.thinking")));
    const { summary, options } = await server
      .ask({ type: "analysis", position: edited.text, level })
      .finally(() => fill(this.#findings));
    /** @param {import("../protocol.js").OptionStage | undefined} stage */
    const show = (stage) => showOn(this.#board, edited, stage);
    const edit = () => {
      this.#clearFindings();
      this.#drawBoard();
    };
    const plays = options.length > 0 && playList(hintRows(options, true), show);
    const back = row(button(say("editor.goOnEditing"), edit));
    fill(this.#findings, h("p", { role: "status" }, say("editor.judgedAt", { summary, level })), plays, back);
    show(options[0]?.stages[0]);
  }

  #rollOut() {
    this.#clearFindings();
    this.#drawBoard();
    this.#rollout = rollOut(this.#edited.text);
    fill(this.#findings, this.#rollout.element);
  }

  async #playOn() {
    const { table } = await server.ask({ type: "play-from", position: this.#edited.text });
    location.hash = `#/game/${table}`;
  }
}

export async function screen() {
  const editor = new Editor();
  const escaped = location.hash.split("/").slice(2).join("/").replace(/[+&]/g, encodeURIComponent);
  // Unlike decodeURIComponent this keeps a stray %, so the text is refused with a reason, like any other.
  const linked = new URLSearchParams(`text=${escaped}`).get("text");
  await editor.load();
  if (linked) await editor.load(linked);
  return editor.element;
}
