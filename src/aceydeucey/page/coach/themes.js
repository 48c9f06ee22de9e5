/** The themes under which errors are counted, and their words. */

import { say } from "../labels/say.js";

export const THEMES = {
  entering: { title: say("themes.entering"), about: say("themes.aboutEntering") },
  hitting: { title: say("themes.hitting"), about: say("themes.aboutHitting") },
  blocks: { title: say("themes.blocks"), about: say("themes.aboutBlocks") },
  naming: { title: say("themes.naming"), about: say("themes.aboutNaming") },
  race: { title: say("themes.race"), about: say("themes.aboutRace") },
  cube: { title: say("themes.cube"), about: say("themes.aboutCube") },
};

/** @typedef {keyof typeof THEMES} Theme */

/** @param {string} name @returns {name is Theme} */
export const isTheme = (name) => Object.hasOwn(THEMES, name);
