/** The loss in a player's games by theme, how each is changing, and a drill for each. */

import { studyPage } from "../coach/layout.js";
import { isTheme, THEMES } from "../coach/themes.js";
import { h, linkButton, loadStyles, row } from "../dom.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").LossByTheme} Losses */
/** @typedef {import("../protocol.js").WeaknessView} Weakness */

await loadStyles("puzzles");

const CHANGES = { better: say("weak.better"), worse: say("weak.worse"), unclear: say("weak.unclear") };

/** @param {string} title @param {import("../dom.js").Child[]} children */
const section = (title, ...children) =>
  h("section", { class: "panel stack", "aria-label": title }, h("h2", {}, title), ...children);

/** @param {Weakness} weakness @param {number} most the points that fill a bar */
function line({ theme, points, marked, before, change }, most) {
  /** @param {number} value @param {string} kind */
  function bar(value, kind) {
    const element = h("span", { class: `bar ${kind}` });
    element.style.width = `${(100 * value) / most}%`;
    return element;
  }
  const was = change && say("weak.was", { before: before?.toFixed(1), change: CHANGES[change] });
  return h(
    "li",
    { "data-change": change },
    h("div", { class: "title" }, h("b", {}, THEMES[theme].title), h("b", {}, points.toFixed(1))),
    h("div", { class: "bars" }, bar(points, "now"), before !== null && bar(before, "before")),
    h("p", { class: "about" }, say("weak.errors", { count: marked }), was && " · ", was && h("span", {}, was)),
  );
}

/** @param {string} title @param {Losses} losses */
function chart(title, { recent, earlier, themes }) {
  const most = Math.max(0.1, ...themes.flatMap(({ points, before }) => [points, before ?? 0]));
  const compared = earlier ? say("weak.compared", { earlier }) : say("weak.notYetCompared");
  return section(
    title,
    h("ul", { class: "themes" }, ...themes.map((weakness) => line(weakness, most))),
    h("p", { class: "about" }, `${say("weak.over", { count: recent })} ${compared}`),
  );
}

/** @param {Losses | null} losses */
function advice(losses) {
  if (!losses) return section(say("weak.nothingYet"), h("p", { class: "soft" }, say("weak.finishAGame")));
  const [{ theme, points, marked }] = losses.themes;
  if (!marked) return false;
  const share = Math.round((100 * points) / losses.themes.reduce((sum, each) => sum + each.points, 0));
  return section(
    say("weak.costsMost", { theme: THEMES[theme].title }),
    h("p", { class: "soft" }, `${THEMES[theme].about} ${say("weak.share", { share })}`),
    row(linkButton(say("weak.drillIt"), `#/puzzles/${theme}`, "primary")),
  );
}

export async function screen() {
  const { unaided, helped } = await server.ask({ type: "weaknesses" });
  const drills = Object.keys(THEMES)
    .filter(isTheme)
    .map((theme) =>
      h(
        "li",
        {},
        linkButton(THEMES[theme].title, `#/puzzles/${theme}`),
        h("p", { class: "about" }, THEMES[theme].about),
      ),
    );
  return studyPage(
    say("weak.title"),
    "weaknesses",
    advice(unaided ?? helped),
    h(
      "div",
      { class: "columns" },
      unaided && chart(say("weak.unaided"), unaided),
      helped && chart(say("weak.helped"), helped),
    ),
    section(say("weak.chooseADrill"), h("ul", { class: "drills columns" }, ...drills)),
  );
}
