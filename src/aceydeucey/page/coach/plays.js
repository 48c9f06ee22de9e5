/** How the coach writes plays and its verdicts on them. */

import { h, hundredths, titled } from "../dom.js";
import { say } from "../labels/say.js";
import { reasonOf } from "./reason.js";

/** @typedef {import("../protocol.js").OptionView} Option */
/** @typedef {import("../protocol.js").OptionStage} Stage */
/** @typedef {{option: Option, label?: string, note?: import("../dom.js").Child}} Row */

const MARKS = { doubtful: say("coach.doubtful"), mistake: say("coach.mistake"), blunder: say("coach.blunder") };
export const SIGNS = { doubtful: "?!", mistake: "?", blunder: "??" };

/** A smaller loss would be written as 0.000. @param {{loss: number}} option */
export const showsLoss = ({ loss }) => loss >= 0.0005;

export const lossKey = () => h("p", { class: "about" }, say("coach.lossGivesUpTenth"));

/** What the columns of a table of these options mean. @param {Option} option */
export const tableKey = ({ gammons }) =>
  h("p", { class: "about" }, gammons.length > 0 && `${say("coach.gammonKey")} `, say("coach.lossGivesUpTenth"));

/** @param {import("../protocol.js").OptionView["mark"] & string} mark */
export const badge = (mark) => h("span", { class: `badge ${mark}` }, MARKS[mark]);

/** A play's text, which may wrap only between its moves. The notation's `-` is put in words. @param {string} text */
export const unbroken = (text) =>
  text
    .split(/(?<!:) /)
    .flatMap((move) => [h("span", { class: "move" }, move.replace(/(?<=^| )-(?=;?$)/, say("coach.noMove"))), " "]);

/** Candidate plays with their figures, and a button for every stage. One stage is on the board at a time. */
export class PlayTable {
  element = h("table", { class: "plays" });
  #onShow;

  /**
   * @param {Row[]} rows of which the first is chosen to begin with
   * @param {(stage: Stage | undefined, index: number, option: Option) => void} onShow
   */
  constructor(rows, onShow) {
    this.#onShow = onShow;
    const gammons = rows[0].option.gammons.length ? [say("coach.gammonsWon"), say("coach.gammonsLost")] : [];
    const titles = [say("common.play"), say("coach.wins"), ...gammons, say("coach.loss")];
    this.element.append(h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))));
    this.add(rows);
    this.#press(this.element.querySelector(".stage"));
  }

  /** @param {Row[]} rows */
  add(rows) {
    this.element.append(...rows.map((row) => this.#body(row)));
  }

  /** Go back to the first stage of the chosen play. */
  rewind() {
    this.element.querySelector("[aria-pressed=true]")?.closest(".stages")?.querySelector("button")?.click();
  }

  /** @param {Element | null} chosen */
  #press(chosen) {
    for (const each of this.element.querySelectorAll(".stage")) each.ariaPressed = String(each === chosen);
  }

  /** A chain of several stages has the width of the table, under its figures. @param {Row} row */
  #body({ option, label, note }) {
    const texts = option.stages.length ? option.stages.map(({ text }) => text) : [titled(option.text)];
    const buttons = texts.map((text, index) => {
      const choose = () => {
        this.#press(buttons[index]);
        this.#onShow(option.stages[index], index, option);
      };
      return h("button", { class: "stage", "aria-pressed": "false", onclick: choose }, ...unbroken(text));
    });
    const stages = h("div", { class: "stages" }, ...buttons);
    const long = buttons.length > 1;
    const name = (label || long) && h("b", { class: "label" }, label ?? say("coach.or"));
    const figures = [
      ...[option.win, ...option.gammons].map((chance) => h("td", {}, hundredths(chance))),
      h("td", { class: `loss ${option.mark ?? ""}` }, showsLoss(option) ? option.loss.toFixed(3) : "0"),
    ];
    /** @param {import("../dom.js").Child} content */
    const across = (content) => h("tr", {}, h("td", { colspan: 1 + figures.length }, content));
    return h(
      "tbody",
      {},
      h("tr", {}, h("th", { scope: "row" }, h("div", { class: "play-name" }, name, !long && stages)), ...figures),
      long && across(stages),
      note && across(note),
    );
  }
}

/** A hint's options, with the reason for the best. @param {Option[]} options @returns {Row[]} */
export const hintRows = (options, allReasons = false) =>
  options.map((option, index) => ({
    option,
    label: index ? undefined : say("common.best"),
    note: option.reason && (!index || (allReasons && option.stages.length > 0)) && reasonOf(option),
  }));

/**
 * The play that was made, then the better one if there is one.
 * @param {import("../protocol.js").VerdictView} verdict @param {string} label @returns {Row[]}
 */
export function verdictRows({ made, best, split }, label, withReason = true) {
  if (!showsLoss(made)) return [{ option: made, label, note: withReason && made.reason && reasonOf(made) }];
  return [
    { option: made, label, note: split && h("p", { class: "soft" }, split) },
    { option: best, label: say("coach.better"), note: withReason && reasonOf(made) },
  ];
}

/** @param {import("../protocol.js").VerdictView} verdict */
export function verdictBadge({ made, forced }) {
  if (made.mark) return badge(made.mark);
  return h(
    "span",
    { class: "badge" },
    forced ? say("coach.forced") : showsLoss(made) ? say("coach.good") : say("common.best"),
  );
}
