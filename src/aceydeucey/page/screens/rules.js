/** The rules, with diagrams drawn by the board that is played on. */

import { Board } from "../board/board.js";
import { h, titled } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { page } from "../pages.js";
import { drawStrip } from "../play/strip.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").StageView} Link */

const badge = () => h("span", { class: "ruling" }, say("rules.ruling"));
/** @param {string} text */
const rule = (text) => h("p", {}, text);
/** What the published rules leave open, and how it is settled here. @param {string} text */
const ruling = (text) => h("p", {}, badge(), ` ${text}`);

/** @param {string} position @param {string} play @param {string} caption */
async function diagram(position, play, caption) {
  const board = new Board(caption);
  board.set(await server.ask({ type: "diagram", position, play }));
  return h("figure", {}, board.element, h("figcaption", { "aria-hidden": "true" }, caption));
}

/** @param {[kind: Link["kind"], faces?: string][]} stages */
function chain(...stages) {
  /** @type {Link[]} */
  const links = stages.map(([kind, faces = ""]) => ({
    kind,
    state: "next",
    dice: [...faces].map((face) => ({ face: Number(face), state: "ready" })),
  }));
  return drawStrip(links, "w");
}

/** @param {string} title @param {HTMLElement[]} text @param {Promise<HTMLElement> | HTMLElement} [beside] */
const section = async (title, text, beside) =>
  h("section", {}, h("h2", {}, title), h("div", {}, ...text), await beside);

/** @param {[string, string][]} entries */
const glossary = (entries) =>
  h("dl", {}, ...entries.map(([name, text]) => h("div", {}, h("dt", {}, titled(name)), h("dd", {}, text))));

const sections = () => [
  section(
    say("rules.enteringAndMoving"),
    [
      rule(say("rules.eachSideCheckersAll")),
      rule(say("rules.eachSideThrowsOne")),
      rule(say("rules.eachDieMovesOne")),
      rule(say("rules.youMustPlayMany")),
    ],
    diagram("14@res,21:13@res,2@22:w:65", "res/19 21/16", say("rules.whiteEntersMoves")),
  ),
  section(
    say("rules.blockingAndHitting"),
    [
      rule(say("rules.twoMoreCheckersHold")),
      rule(say("rules.whileYouCheckerBar")),
      ruling(say("rules.hitCheckerDoesNot")),
    ],
    diagram("13@res,2@21:10@res,9,2@7,2@5:w:53", "21/16", say("rules.blackHoldsLoneChecker")),
  ),
  section(
    say("rules.doublesAndTheirComplements"),
    [
      rule(say("rules.doublePlayedFourTimes")),
      chain(["thrown", "5555"], ["complement", "2222"]),
      ruling(say("rules.complementCompulsoryNoComplement")),
      ruling(say("rules.complementFollowsEvenWhen")),
      ruling(say("rules.dutyPlayManyDice")),
    ],
    diagram("11@res,4@20:13@res,2@22:w:c22", "res/23(2) 20/18(2)", say("rules.whiteEnteredFourS")),
  ),
  section(
    say("rules.aceyDeucey"),
    [
      rule(say("rules.afterPlayingNameAny")),
      chain(["thrown", "12"], ["named", "6666"], ["complement", "1111"], ["again"]),
      rule(say("rules.thereTwoForfeitsUnless")),
      ruling(say("rules.namingCompulsoryDoubleCannot")),
      ruling(say("rules.shortComplementDoesNot")),
    ],
    diagram("15@res:11@res,2@3,2@2:w:21", "res/24", say("rules.whiteCanPlayNo")),
  ),
  section(
    say("rules.bearingOff"),
    [
      rule(say("rules.yourHomeYourPoints")),
      rule(say("rules.checkerReserveBarNot")),
      ruling(say("rules.freezeStartsOnceMiddle")),
    ],
    diagram("4@5,5@4,3@2,3@off:5@6,5@5,5@3:w:41", "4/off", say("rules.whiteBearsOffPoint")),
  ),
  section(
    say("rules.scoring"),
    [
      rule(say("rules.winScoresGammonLoser")),
      ruling(say("rules.checkerStillReserveMakes")),
      rule(say("rules.doublingCubeOptionalBefore")),
      ruling(say("rules.youMayDoubleBefore")),
      rule(say("rules.matchGoesSetScore")),
    ],
    diagram("15@off:12@10,3@6:w:won", "", say("rules.blackBorneOffNothing")),
  ),
  section(
    say("rules.otherGamesHouseRules"),
    [rule(say("rules.tablesDifferChooseThese")), glossary(Object.entries(server.catalogue.presets))],
    glossary(Object.entries(server.catalogue.switches).map(([name, { description }]) => [name, description])),
  ),
];

export async function screen() {
  const lead = h(
    "p",
    { class: "lead" },
    ...sayWith("rules.lead", {
      ruling: badge(),
      lesson: h("a", { href: "#/learn/1" }, say("rules.takeFiveMinuteLesson")),
      guide: h("a", { href: "#/guide" }, say("rules.readTheStrategyGuide")),
    }),
  );
  return page("rules", "rules", say("rules.theRules"), lead, ...(await Promise.all(sections())));
}
