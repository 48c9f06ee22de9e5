/** The editor. Its address holds the position (`#/editor/15@res:15@res:w:65`), so the address is a link to it. */
import { post, withKey } from "../api.js";
import { Board } from "../board/board.js";
import { moved, OFF, RESERVE } from "../board/places.js";
import { desk, panel, studyPage } from "../coach/page.js";
import { hintRows, playList } from "../coach/plays.js";
import { showOn } from "../coach/position.js";
import { rollOut } from "../coach/rollout.js";
import { HANDS, settingFields, textOf } from "../coach/setting.js";
import { button, fill, h, problem, row } from "../dom.js";
import { labelled, segments } from "../fields.js";
import { server } from "../server.js";
import { copyField, copyFrom } from "../share/copy.js";

/** @typedef {import("../coach/setting.js").Setting} Setting */
/** @typedef {import("../protocol.js").Side} Side */

const START = "15@res:15@res:w:roll";
/** @type {[boolean, string][]} */
const TAPS = [
  [true, "Adds"],
  [false, "Removes"],
];

/** @param {Setting} setting */
function idFields({ ids }) {
  if (!ids) return [h("p", { class: "soft" }, "You can also paste an XGID or a GNU Backgammon ID as the text.")];
  /** @param {string} name @param {string} id */
  const field = (name, id) => h("div", { class: "stack" }, h("b", {}, name), copyField(name, id));
  return [
    field("XGID", ids.xgid),
    field("GNU Backgammon ID", ids.gnubg),
    ids.note && h("p", { class: "soft" }, ids.note),
  ];
}

class Editor {
  #board = new Board("The position being edited", (gesture) => this.#gesture(gesture));
  #text = h("input", { type: "text", maxlength: 1000, spellcheck: "false", autocapitalize: "off" });
  #status = h("div", { role: "status" });
  #terms = h("div", { class: "pair" });
  #house = h("div", { class: "fields" });
  #ids = h("div", { class: "stack" });
  #findings = h("div", { class: "stack" });
  #picture = h("a", { class: "button", download: true }, "Picture");
  #actions = [
    button("Analyse", () => this.#run(() => this.#analyse("expert")), "primary"),
    button("Deeper", () => this.#run(() => this.#analyse("master"))),
    button("Roll out", () => this.#run(async () => this.#rollOut())),
    button("Play on", () => this.#run(() => this.#playOn())),
  ];
  /** @type {Side} */
  #hand = "w";
  #adding = true;
  /** Known before the screen is shown. */
  #setting = /** @type {Setting} */ ({});
  /** @type {ReturnType<typeof rollOut> | undefined} */
  #rollout;
  /** Changes wait their turn here, so that each builds on the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  constructor() {
    /** @param {SubmitEvent} event */
    const submit = (event) => event.preventDefault();
    this.#text.addEventListener("change", () => this.load(this.#text.value));
    const text = labelled("The position as text", this.#text);
    /** @param {Side} side */
    const takeUp = (side) => {
      this.#hand = side;
      this.#drawBoard();
    };
    /** @param {boolean} adding */
    const setTap = (adding) => {
      this.#adding = adding;
    };
    const allOff = () => ({ w: this.#allOff(), b: this.#allOff() });
    const placing = panel(
      h("div", { class: "pair" }, segments("Checkers", HANDS, "w", takeUp), segments("A tap", TAPS, true, setTap)),
      this.#status,
      row(...this.#actions),
      this.#findings,
    );
    const setting = panel(
      this.#terms,
      h("details", {}, h("summary", {}, "House rules"), this.#house),
      h("form", { onsubmit: submit }, text),
      row(
        this.#copier("Copy text", () => this.#setting.text),
        this.#copier("Copy link", () => location.href),
        this.#picture,
        button("Start position", () => this.load(this.#setting.start)),
        button("Clear", () => this.#change(() => ({ checkers: allOff() }))),
      ),
      this.#ids,
    );
    this.element = studyPage("Editor", "editor trying", desk(this.#board.element, placing, setting));
  }

  #allOff() {
    const counts = this.#setting.checkers.w;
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
      if (!copied) throw new Error("The browser would not copy it.");
      fill(this.#status, h("p", { class: "soft" }, "Copied."));
    };
    const control = button(label, () => this.#run(copy));
    return control;
  }

  /** @param {() => Promise<unknown>} work */
  #run(work) {
    this.#queue = this.#queue.then(work).catch((error) => fill(this.#status, problem(error)));
    return this.#queue;
  }

  /** A text that cannot be read stays in its field, beside the reason. @param {string} text */
  load(text) {
    return this.#run(() => {
      this.#text.value = text;
      return this.#read(text);
    });
  }

  /** @param {() => Partial<Setting>} changes */
  #change(changes) {
    this.#run(() => this.#read(textOf({ ...this.#setting, ...changes() })).finally(() => this.#drawFields()));
  }

  /** @param {string} text */
  async #read(text) {
    const setting = /** @type {Setting} */ (await server.read(`position?${new URLSearchParams({ text })}`));
    const { fault, notice, pips } = setting;
    this.#setting = setting;
    this.#text.value = setting.text;
    if (this.element.isConnected) history.replaceState(null, "", `#/editor/${setting.text}`);
    this.#picture.href = withKey(`/api/picture?${new URLSearchParams({ position: setting.text })}`);
    this.#picture.hidden = Boolean(fault);
    for (const action of this.#actions) action.disabled = Boolean(fault);
    const about = `Pips: White ${pips.w}, Black ${pips.b}. Drag a checker, or tap a place.`;
    const status = fault ? h("p", { class: "problem" }, fault) : h("p", { class: "soft" }, about);
    fill(this.#status, status, notice && h("p", {}, notice));
    fill(this.#ids, ...idFields(setting));
    this.#clearFindings();
    this.#drawBoard();
    this.#drawFields();
  }

  #drawBoard() {
    showOn(this.#board, this.#setting);
    this.#board.set({ side: this.#hand, open: true });
  }

  #drawFields() {
    const focused = document.activeElement?.id;
    const { terms, house } = settingFields(this.#setting, (changes) => this.#change(() => changes));
    fill(this.#terms, ...terms);
    fill(this.#house, ...house);
    if (focused) document.getElementById(focused)?.focus();
  }

  /** Spare checkers wait in the reserve, or once that is empty, among those borne off. @param {import("../board/board.js").Gesture} gesture */
  #gesture(gesture) {
    const [hand, adding] = [this.#hand, this.#adding && gesture.kind === "tap"];
    this.#change(() => {
      const { checkers, spares_in_reserve } = this.#setting;
      const place = gesture.kind === "tap" ? gesture.place : gesture.from;
      const spare = spares_in_reserve && place !== RESERVE && (!adding || checkers[hand][RESERVE]) ? RESERVE : OFF;
      const move = gesture.kind === "move" ? gesture : adding ? { from: spare, to: place } : { from: place, to: spare };
      return checkers[hand][move.from] ? { checkers: moved(checkers, hand, [move]) } : {};
    });
  }

  #clearFindings() {
    this.#rollout?.stop();
    fill(this.#findings);
  }

  /** @param {import("../coach/types.js").Level} level */
  async #analyse(level) {
    const setting = this.#setting;
    this.#clearFindings();
    fill(this.#findings, h("p", { class: "soft" }, "Thinking…"));
    /** @type {{summary: string, options: import("../coach/types.js").Option[]}} */
    const { summary, options } = await server
      .read(`analysis?${new URLSearchParams({ position: setting.text, level })}`)
      .finally(() => fill(this.#findings));
    /** @param {import("../coach/types.js").Stage | undefined} stage */
    const show = (stage) => showOn(this.#board, setting, stage);
    const edit = () => {
      this.#clearFindings();
      this.#drawBoard();
    };
    const plays = options.length > 0 && playList(hintRows(options, true), show);
    const back = row(button("Go on editing", edit));
    fill(this.#findings, h("p", { role: "status" }, `${summary} Judged at ${level}.`), plays, back);
    show(options[0]?.stages[0]);
  }

  #rollOut() {
    this.#clearFindings();
    this.#drawBoard();
    this.#rollout = rollOut(this.#setting.text);
    fill(this.#findings, this.#rollout.element);
  }

  async #playOn() {
    const { table } = await post("games", { position: this.#setting.text });
    location.hash = `#/game/${table}`;
  }
}

export async function screen() {
  const editor = new Editor();
  const escaped = location.hash.split("/").slice(2).join("/").replace(/[+&]/g, encodeURIComponent);
  // Unlike decodeURIComponent this keeps a stray %, so the text is refused with a reason, like any other.
  const linked = new URLSearchParams(`text=${escaped}`).get("text");
  await editor.load(START);
  if (linked) await editor.load(linked);
  return editor.element;
}
