/** How the coach writes plays and its verdicts on them. */

import { fill, h, titled, unseen } from "../dom.js";
import { say } from "../labels/say.js";

/** @typedef {import("../protocol.js").OptionView} Option */
/** @typedef {import("../protocol.js").OptionStage} Stage */

const MARKS = { doubtful: say("coach.doubtful"), mistake: say("coach.mistake"), blunder: say("coach.blunder") };

/** A smaller loss would be written as 0.000. @param {{loss: number}} option */
export const showsLoss = ({ loss }) => loss >= 0.0005;

export const lossKey = () => h("p", { class: "about" }, say("coach.lossGivesUpTenth"));

/** @param {import("../protocol.js").OptionView["mark"] & string} mark */
export const badge = (mark) => h("span", { class: `badge ${mark}` }, MARKS[mark]);

/** A play's text, which may wrap only between its moves. @param {string} text */
export const unbroken = (text) => text.split(" ").flatMap((move) => [h("span", { class: "move" }, move), " "]);

/**
 * Plays, each with a button for every stage of it. One stage is on the board at a time, the first to begin with.
 * @param {{option: Option, label: string, note?: string}[]} rows @param {(stage: Stage | undefined, index: number) => void} onShow
 */
export function playList(rows, onShow) {
  const list = h("ul", { class: "plays" });
  /** @param {HTMLElement} chosen @param {Stage} stage @param {number} index */
  const choose = (chosen, stage, index) => {
    for (const each of list.querySelectorAll("button")) each.ariaPressed = String(each === chosen);
    onShow(stage, index);
  };
  const items = rows.map(({ option, label, note }, row) => {
    const stages = option.stages.map((stage, index) => {
      const attributes = { class: "stage", "aria-pressed": String(!row && !index) };
      const control = h("button", attributes, ...unbroken(stage.text));
      control.addEventListener("click", () => choose(control, stage, index));
      return control;
    });
    const cost =
      showsLoss(option) &&
      h("span", { class: option.mark }, unseen(`${say("coach.losesWord")} `), `−${option.loss.toFixed(3)}`);
    return h(
      "li",
      {},
      h("b", { class: "label" }, label),
      h("div", { class: "stages" }, ...(stages.length ? stages : [h("span", { class: "stage" }, titled(option.text))])),
      h("span", { class: "figures" }, cost || say("coach.winShare", { percent: Math.round(100 * option.win) })),
      note && h("p", {}, note),
    );
  });
  return fill(list, ...items);
}

/** A hint's options, with the reason for the best. @param {Option[]} options @param {boolean} [allReasons] */
export const hintRows = (options, allReasons = false) =>
  options.map((option, index) => ({
    option,
    label: index ? say("coach.or") : say("common.best"),
    note: !index || (allReasons && option.stages.length) ? option.reason : "",
  }));

/**
 * The play that was made, then the better one if there is one.
 * @param {import("../protocol.js").VerdictView} verdict @param {string} label
 */
export function verdictRows({ made, best, split }, label, withReason = true) {
  if (!showsLoss(made)) return [{ option: made, label }];
  return [
    { option: made, label, note: split },
    { option: best, label: say("coach.better"), note: withReason ? made.reason : "" },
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
