/** The reason that the coach gives for an option. */

import { h, withMinus } from "../dom.js";

/** @param {import("../protocol.js").OptionView} option */
export const reasonOf = ({ reason }) => h("p", { class: "reason" }, withMinus(reason));
