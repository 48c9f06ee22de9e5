/** The rules that the player has chosen, with diagrams drawn by the board that is played on. */

import { h, loadStyles, titled } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { page } from "../pages.js";
import { ExampleFigure } from "../rules/example.js";
import { rulesName, rulesText } from "../rules/named.js";
import { server } from "../server.js";

const PUBLISHED = { preset: "european", switches: [] };

/** @param {"ruling" | "house"} mark */
const badge = (mark) => h("span", { class: mark }, say(mark === "ruling" ? "rules.ruling" : "rules.houseRule"));

/** @param {string} title @param {HTMLElement[]} text @param {HTMLElement} beside */
const section = (title, text, beside) => h("section", {}, h("h2", {}, title), h("div", {}, ...text), beside);

/** @param {import("../protocol.js").RulesSection} told */
const topic = ({ title, paragraphs, example }) =>
  section(
    title,
    paragraphs.map(({ text, mark }) => h("p", {}, mark && badge(mark), mark && " ", text)),
    new ExampleFigure().show(example),
  );

/** @param {[string, string][]} entries */
const glossary = (entries) =>
  h("dl", {}, ...entries.map(([name, text]) => h("div", {}, h("dt", {}, titled(name)), h("dd", {}, text))));

function otherRules() {
  const { presets, switches } = server.catalogue;
  const family = h("a", { href: "#/family" }, say("common.howDidYourFamily"));
  return section(
    say("rules.otherGamesHouseRules"),
    [h("p", {}, ...sayWith("rules.tablesDiffer", { family })), glossary(Object.entries(presets))],
    glossary(Object.entries(switches).map(([name, { description }]) => [name, description])),
  );
}

export async function screen() {
  const { setup } = server.settings;
  const { preset, switches } =
    location.hash.endsWith("/published") || setup.preset === "backgammon" ? PUBLISHED : setup;
  const [{ sections }] = await Promise.all([server.ask({ type: "rules", preset, switches }), loadStyles("rules")]);
  const lead = sayWith("rules.lead", {
    ruling: badge("ruling"),
    lesson: h("a", { href: "#/learn/1" }, say("rules.takeFiveMinuteLesson")),
    guide: h("a", { href: "#/guide" }, say("rules.readTheStrategyGuide")),
  });
  const published = h("a", { href: "#/rules/published" }, say("rules.readThePublished"));
  const name = h("b", {}, h("bdi", {}, rulesName({ preset, switches })));
  const whose =
    rulesText({ preset, switches }) === rulesText(PUBLISHED)
      ? [h("a", { href: "#/family" }, say("common.howDidYourFamily"))]
      : sayWith(switches.length ? "rules.yours" : "rules.yourPreset", { name, house: badge("house"), published });
  const top = [h("p", { class: "lead" }, ...lead), h("p", {}, ...whose)];
  return page("rules", "rules", say("rules.theRules"), ...top, ...sections.map(topic), otherRules());
}
