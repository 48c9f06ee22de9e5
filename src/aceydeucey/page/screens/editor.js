/**
 * The editor. Its address holds the position (`#/editor/15@res:15@res:w:65`), so the address is a link to it.
 * With `/analyse` after the position, the analysis starts by itself.
 */

import { Board } from "../board/board.js";
import { moved, OFF, other, RESERVE, SIDE_NAMES } from "../board/places.js";
import { editorFields, SIDE_CHOICES } from "../coach/editor-fields.js";
import { inTurn } from "../coach/in-turn.js";
import { boardAndPanels, panel, studyPage } from "../coach/layout.js";
import { hintRows, PlayTable, tableKey } from "../coach/plays.js";
import { showOn } from "../coach/position.js";
import { rollOut } from "../coach/rollout.js";
import { button, fill, h, problem, reasonFor, row, squareButton, withMinus } from "../dom.js";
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

/**
 * The last analysis, which a return to its position brings back.
 * @type {{position: string, level: string, analysis: import("../protocol.js").Analysis} | undefined}
 */
let latest;

class Editor {
  #board = new Board(say("editor.thePositionBeingEdited"), (gesture) => this.#gesture(gesture));
  #text = h("input", { type: "text", maxlength: 1000, spellcheck: "false", autocapitalize: "off" });
  #status = h("div", { role: "status" });
  /** It floats, since what it is about may be anywhere on a long page. */
  #trouble = h("div", { class: "trouble" });
  #sides = h("div");
  #terms = h("div", { class: "pair" });
  #house = h("div", { class: "fields" });
  #ids = h("div", { class: "stack" });
  #findings = h("div", { class: "stack" });
  #picture = button(say("editor.picture"), () =>
    download({ type: "picture", position: this.#edited.text }).catch(tellError),
  );
  #actions = [
    button(say("common.analyse"), () => this.#start(() => this.#analyse("expert")), "primary"),
    button(say("editor.deeper"), () => this.#start(() => this.#analyse("master"))),
    button(say("common.rollOut"), () => this.#start(() => this.#rollOut())),
    button(say("common.playOn"), () => this.#start(() => this.#playOn())),
  ];
  /** @type {Side} */
  #side = "w";
  #adding = true;
  /** Known before the screen is shown. */
  #edited = /** @type {Edited} */ ({});
  /** @type {ReturnType<typeof rollOut> | undefined} */
  #rollout;
  /** Counts what has been put in `#findings`, so that a late answer can tell that it is not wanted. */
  #finding = 0;
  #layout;
  #run = inTurn((error) => this.#report(error));

  constructor() {
    /** @param {SubmitEvent} event */
    const submit = (event) => event.preventDefault();
    this.#text.addEventListener("change", () => this.load(this.#text.value));
    const text = labelled(say("editor.thePositionAsText"), this.#text);
    this.#board.element.addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    this.#drawSides();
    /** @param {boolean} adding */
    const setTap = (adding) => {
      this.#adding = adding;
    };
    const clear = () => {
      this.#layout.classList.remove("analysed");
      this.#change(() => ({ checkers: { w: this.#allOff(), b: this.#allOff() } }));
    };
    const placing = panel(
      h("div", { class: "pair" }, this.#sides, segments(say("editor.aTap"), TAPS, true, setTap)),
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
        button(say("editor.clear"), clear),
      ),
      this.#ids,
    );
    this.#layout = boardAndPanels(this.#board.element, placing, terms);
    this.element = studyPage(say("common.editor"), "editor trying", this.#layout, this.#trouble);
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

  /** @param {unknown} error */
  #report(error) {
    const dismiss = squareButton(say("editor.dismiss"), "close", () => fill(this.#trouble));
    fill(this.#trouble, problem(error), dismiss);
  }

  /** Work on the position once the changes so far are in, and hold up no later one. @param {() => Promise<unknown>} work */
  async #start(work) {
    await this.#run(() => fill(this.#trouble));
    await work().catch((error) => this.#report(error));
  }

  /** A text that cannot be read stays in its field, beside the reason. @param {string} [text] by default, the start */
  load(text) {
    return this.#run(async () => {
      this.#text.value = text ?? "";
      this.#layout.classList.remove("analysed");
      this.#show(await server.ask({ type: "position", text }));
    });
  }

  /** @param {string} text the position in the address @param {boolean} analyse */
  async follow(text, analyse) {
    this.#text.value = text;
    try {
      this.#show(await server.ask({ type: "position", text }));
      if (analyse && !this.#edited.fault) this.#start(() => this.#analyse("expert"));
    } catch (error) {
      this.#report(new Error(say("editor.badLink", { reason: reasonFor(error) })));
    }
  }

  /** @param {() => Partial<Edited> & {note?: string}} changes with what to say of them */
  #change(changes) {
    const ask = async () => {
      const { checkers, turn, stage, preset, switches, cube, match, note } = { ...this.#edited, ...changes() };
      this.#show(await server.ask({ type: "edit", checkers, turn, stage, preset, switches, cube, match }), note);
    };
    this.#run(() => ask().finally(() => this.#drawFields()));
  }

  /** @param {Edited} edited @param {string} [note] */
  #show(edited, note) {
    const { fault, notice, pips } = edited;
    this.#edited = edited;
    this.#text.value = edited.text;
    if (this.element.isConnected) history.replaceState(null, "", `#/editor/${edited.text}`);
    this.#picture.hidden = Boolean(fault);
    for (const action of this.#actions) action.disabled = Boolean(fault);
    const about = say("editor.pips", { white: pips.w, black: pips.b });
    fill(
      this.#status,
      note ? h("p", {}, note) : h("p", { class: "soft" }, fault || about),
      notice && h("p", {}, notice),
    );
    if (fault) this.#report(new Error(fault));
    else fill(this.#trouble);
    fill(this.#ids, ...idFields(edited));
    this.#clearFindings();
    this.#drawBoard();
    this.#drawFields();
  }

  #drawSides() {
    /** @param {Side} side */
    const choose = (side) => {
      this.#side = side;
      this.#drawBoard();
    };
    fill(this.#sides, segments(say("editor.checkers"), SIDE_CHOICES, this.#side, choose));
  }

  /** A press is on the position being edited, whatever was drawn, and takes up the colour that it lands on. @param {PointerEvent} event */
  #press({ clientX, clientY }) {
    const surface = /** @type {SVGSVGElement} */ (this.#board.element.querySelector(".surface"));
    const dot = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());
    /** @param {Side} side */
    const stands = (side) => this.#edited.checkers[side][this.#board.placeAt(dot, side) ?? -1] > 0;
    if (!stands(this.#side) && stands(other(this.#side))) {
      this.#side = other(this.#side);
      this.#drawSides();
    }
    this.#drawBoard();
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
    const [side, adding] = [this.#board.state.side, this.#adding && gesture.kind === "tap"];
    // The findings are about to go, which would leave Analyse under a board that stays in sight.
    if (this.#findings.querySelector(".plays")) this.#actions[0].scrollIntoView({ block: "nearest" });
    this.#change(() => {
      const { checkers, spares_in_reserve } = this.#edited;
      const place = gesture.kind === "tap" ? gesture.place : gesture.from;
      const spare = spares_in_reserve && place !== RESERVE && (!adding || checkers[side][RESERVE]) ? RESERVE : OFF;
      const move = gesture.kind === "move" ? gesture : adding ? { from: spare, to: place } : { from: place, to: spare };
      const colour = SIDE_NAMES[side];
      if (!checkers[side][move.from] || move.from === move.to)
        return { note: adding ? say("editor.noSpare", { colour }) : say("editor.noneThere", { colour }) };
      const removed = move.to === RESERVE ? say("editor.toTheReserve") : say("editor.borneOff");
      return { checkers: moved(checkers, side, [move]), note: adding || gesture.kind === "move" ? "" : removed };
    });
  }

  #clearFindings() {
    this.#finding += 1;
    this.#rollout?.stop();
    fill(this.#findings);
  }

  /** @param {import("../protocol.js").RecordReview["level"]} level */
  async #analyse(level) {
    const position = this.#edited.text;
    this.#clearFindings();
    const finding = this.#finding;
    fill(this.#findings, h("p", { class: "soft" }, say("common.thinking")));
    const analysis = await server
      .ask({ type: "analysis", position, level })
      .finally(() => finding === this.#finding && fill(this.#findings));
    if (finding !== this.#finding) return;
    latest = { position, level, analysis };
    this.showAnalysis();
  }

  /** The board keeps the shape and the numbering that it takes here, so that a tap on it turns nothing round. */
  showAnalysis() {
    const edited = this.#edited;
    if (latest?.position !== edited.text) return;
    const { level, analysis } = latest;
    const { summary, options } = analysis;
    this.#layout.classList.add("analysed");
    this.#side = edited.turn;
    this.#drawSides();
    /** @param {import("../protocol.js").OptionStage | undefined} stage */
    const show = (stage) => {
      showOn(this.#board, edited, stage);
      this.#board.set({ open: true });
    };
    const plays = options.length ? [new PlayTable(hintRows(options, true), show).element, tableKey(options[0])] : [];
    const judged = h("p", { role: "status" }, say("editor.judgedAt", { summary: withMinus(summary), level }));
    fill(this.#findings, judged, ...plays);
    for (const part of [this.#findings.querySelector("tbody"), judged]) part?.scrollIntoView({ block: "nearest" });
    show(options[0]?.stages[0]);
  }

  #rollOut() {
    this.#clearFindings();
    this.#drawBoard();
    this.#rollout = rollOut(this.#edited.text, SIDE_NAMES);
    fill(this.#findings, this.#rollout.element).scrollIntoView({ block: "nearest" });
    return this.#rollout.ended;
  }

  async #playOn() {
    const { table } = await server.ask({ type: "play-from", position: this.#edited.text });
    location.hash = `#/game/${table}`;
  }
}

export async function screen() {
  const editor = new Editor();
  const address = location.hash.replace(/\/analyse$/, "");
  const analyse = address !== location.hash;
  const escaped = address.split("/").slice(2).join("/").replace(/[+&]/g, encodeURIComponent);
  // Unlike decodeURIComponent this keeps a stray %, so the text is refused with a reason, like any other.
  const linked = new URLSearchParams(`text=${escaped}`).get("text");
  await editor.load();
  if (linked) await editor.follow(linked, analyse);
  if (!analyse) editor.showAnalysis();
  return editor.element;
}
