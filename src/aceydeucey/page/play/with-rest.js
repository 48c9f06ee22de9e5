/** The way from the first screen's modules to rest.js, which they must not import. */
import { tellError } from "../notice.js";

/** @typedef {typeof import("./rest.js")} Rest */

/** @type {Rest | undefined} */
let rest;

/** @param {Rest} loaded */
export function setRest(loaded) {
  rest = loaded;
}

/** Use it at once if it is here, and otherwise when it comes. @param {(rest: Rest) => unknown} use */
export function withRest(use) {
  if (rest) return void use(rest);
  import("./rest.js").then((loaded) => {
    setRest(loaded);
    use(loaded);
  }, tellError);
}
