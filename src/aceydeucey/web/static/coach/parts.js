/** The pieces that the coach's screens share. */
import { die } from "../board/die.js";
import { button, fill, h, unseen } from "../dom.js";
import { masthead } from "../masthead.js";
import { server } from "../server.js";
import { titled } from "../sheets/setup.js";

/** @typedef {import("./types.js").Option} Option */
/** @typedef {import("./types.js").Stage} Stage */
/** @typedef {import("../dom.js").Child} Child */

export const SIGNS = { doubtful: "?!", mistake: "?", blunder: "??" };

/** A smaller loss would be written as 0.000. @param {{loss: number}} option */
export const showsLoss = ({ loss }) => loss >= 0.0005;

export const lossKey = () =>
  h("p", { class: "about" }, "A loss of 0.100 gives up a tenth of a single win, on average.");

/** @param {number} chance */
export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

/** @param {import("./types.js").Mark} mark */
export const badge = (mark) => h("span", { class: `badge ${mark}` }, titled(mark));

/** @param {Child[]} children */
export const panel = (...children) => h("div", { class: "panel stack" }, ...children);

/** A play's text, which may wrap only between its moves. @param {string} text */
export const unbroken = (text) => text.split(" ").flatMap((move) => [h("span", { class: "move" }, move), " "]);

/** @param {unknown} error */
export const problem = (error) => h("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message);

/** @param {string} title @param {string} kind @param {Child[]} children */
export const studyPage = (title, kind, ...children) =>
  h(
    "div",
    { class: `page study ${kind}` },
    masthead("Study"),
    h("main", {}, h("h1", { tabindex: -1 }, title), ...children),
  );

/** A board with a column of panels beside it, or under it. @param {HTMLElement} board @param {Child[]} panels */
export const desk = (board, ...panels) =>
  h("div", { class: "desk" }, h("div", { class: "stand" }, board), h("div", { class: "beside" }, ...panels));

/** A progress bar, with the way to stop. @param {string} label @param {string} stop @param {() => void} onStop */
export function progress(label, stop, onStop) {
  const bar = h("progress", { "aria-label": label });
  return { bar, element: h("div", { class: "progress" }, bar, button(stop, onStop)) };
}

/**
 * Show a position, or one stage of a play from it, on a board that only shows.
 * @param {import("../board/board.js").Board} board @param {import("./types.js").Position} position @param {Stage} [stage]
 */
export function showOn(board, { checkers, cube, turn, dice }, stage) {
  const drawn = { checkers: stage?.checkers ?? checkers, arrows: stage?.arrows ?? [] };
  const idle = { open: false, landings: new Map(), alike: new Map() };
  board.set({ ...drawn, ...idle, cube, side: turn, mirrored: server.settings.mirrored });
  const faces = stage?.dice ?? dice;
  for (const lane of board.lanes) fill(lane);
  fill(board.overlay);
  const lane = board.lanes[turn === board.state.near ? 1 : 0];
  fill(lane, h("div", { class: "cup" }, ...faces.map((face) => die(face, turn))));
}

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
    const cost = showsLoss(option) && h("span", { class: option.mark }, unseen("loses "), `−${option.loss.toFixed(3)}`);
    return h(
      "li",
      {},
      h("b", { class: "label" }, label),
      h("div", { class: "stages" }, ...(stages.length ? stages : [h("span", { class: "stage" }, titled(option.text))])),
      h("span", { class: "figures" }, cost || `${Math.round(100 * option.win)}% win`),
      note && h("p", {}, note),
    );
  });
  return fill(list, ...items);
}

/** A hint's options, with the reason for the best. @param {Option[]} options @param {boolean} [allReasons] */
export const hintRows = (options, allReasons = false) =>
  options.map((option, index) => ({
    option,
    label: index ? "Or" : "Best",
    note: !index || (allReasons && option.stages.length) ? option.reason : "",
  }));

/**
 * The play that was made, then the better one if there is one.
 * @param {import("./types.js").Verdict} verdict @param {string} label
 */
export function verdictRows({ made, best, split }, label, withReason = true) {
  if (!showsLoss(made)) return [{ option: made, label }];
  return [
    { option: made, label, note: split },
    { option: best, label: "Better", note: withReason ? made.reason : "" },
  ];
}

/** @param {import("./types.js").Verdict} verdict */
export function verdictBadge({ made, forced }) {
  if (made.mark) return badge(made.mark);
  return h("span", { class: "badge" }, forced ? "Forced" : showsLoss(made) ? "Good" : "Best");
}
