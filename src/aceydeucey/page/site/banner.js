/** The site's own messages, one at a time. They stand apart from the notice, which the game's news replaces. */
import { button, h, redraw, squareButton } from "../dom.js";
import { say } from "../labels/say.js";

/** @typedef {{text: string, actions?: [label: string, run: () => unknown][], dismiss?: () => void}} Banner */

/** The most urgent first. */
const KINDS = /** @type {const} */ (["download", "unstored", "update", "unsafe", "across", "offline"]);
/** @type {Map<string, Banner | undefined>} */
const banners = new Map();
const element = h("div", { class: "notice banner", role: "status" });

/** @param {(typeof KINDS)[number]} kind @param {Banner} [banner] nothing takes it down */
export function setBanner(kind, banner) {
  banners.set(kind, banner);
  if (!element.isConnected) document.body.prepend(element);
  const first = KINDS.find((each) => banners.get(each));
  const shown = first && banners.get(first);
  element.dataset.kind = first ?? "";
  redraw(element, shown?.text ?? "", () => {
    if (!shown) return [];
    const { text, actions = [], dismiss } = shown;
    const close = () => {
      dismiss?.();
      setBanner(first);
    };
    const buttons = actions.map(([label, run]) => button(label, run));
    return [h("span", {}, text), ...buttons, dismiss && squareButton(say("common.notNow"), "close", close, "")];
  });
}
