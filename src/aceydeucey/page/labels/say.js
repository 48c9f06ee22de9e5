/** All the page's labels, by key. A module that the first screen loads imports say-first.js instead. */
import { LABELS } from "./en.js";
import { wordsFrom } from "./say-first.js";

export const { say, sayWith } = wordsFrom(LABELS);
