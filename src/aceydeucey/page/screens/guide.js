/**
 * The strategy guide. Its words hold no figures: each piece of advice names the measurement that it rests on.
 * Its address may hold a topic (`#/guide/escape`).
 */

import { about, advice, card, evidence } from "../book/advice.js";
import { counted, readBook } from "../book/figures.js";
import { chapter, Diagram, method } from "../book/parts.js";
import { keepingScroll } from "../book/scroll.js";
import { bearOffTable, homeBoards, matchTable, pointsChart } from "../book/tables.js";
import { button, h, loadStyles, percent, reducedMotion } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { page } from "../pages.js";

/** @typedef {import("../book/figures.js").Book} Book */

await Promise.all([loadStyles("book"), loadStyles("guide")]);

/** @param {import("../dom.js").Child[]} cards */
const cardGrid = (...cards) => h("div", { class: "spread" }, ...cards);

/** @param {Book} book */
const entering = ({ plays: { claims } }) =>
  cardGrid(
    advice(claims, "enter", say("guide.bringCheckersInEarly"), say("guide.startKeepAddingCheckers")),
    advice(claims, "run", say("guide.thenSlowDown"), say("guide.onceYourReserveRuns")),
    advice(claims, "last", say("guide.keepLastCheckerBack"), say("guide.reserveCannotHitEvery")),
    advice(claims, "linger", say("guide.doNotRunHome"), say("guide.nothingComesOffUntil")),
  );

/** @param {Book} book */
const hitting = ({ plays: { claims }, tactics }) =>
  cardGrid(
    advice(claims, "spare", say("guide.letTheNewcomersBe"), say("guide.hitNoPrizeItself")),
    advice(claims, "hit", say("guide.hitThoseComeFar"), say("guide.opposingCheckerFarSide")),
    advice(tactics.claims, "shots", say("guide.coverUp"), say("guide.coverUpText")),
    advice(tactics.claims, "stay", say("guide.stayBack"), say("guide.stayBackText")),
  );

/** @param {Book} book */
const doubles = ({ tactics: { claims } }) =>
  cardGrid(
    advice(claims, "name", say("guide.nameInFull"), say("guide.nameInFullText")),
    advice(claims, "pair", say("guide.namePair"), say("guide.namePairText")),
    advice(claims, "complement", say("guide.planComplement"), say("guide.planComplementText")),
  );

/** @param {Book} book */
function blocking({ points, plays: { claims }, tactics }) {
  const proofs = h("div", { class: "proofs" }, ...Object.values(points.claims).map((claim) => evidence(claim)));
  const held = new Diagram(say("guide.whiteHoldsPointsAim"), say("guide.pointsAim")).show(points.diagram);
  const chart = h("figure", {}, pointsChart(points), h("figcaption", {}, say("guide.whatEachPointAdds")));
  const middle = card(
    "points",
    say("guide.buildMiddleTopYour"),
    say("guide.earlyPointsWhereYou"),
    proofs,
    h("div", { class: "halves" }, chart, held.element),
  );
  middle.classList.add("wide");
  return cardGrid(
    middle,
    advice(claims, "anchor", say("guide.onceYouPointWhere"), say("guide.topPointOpponentHome")),
    advice(claims, "wall", say("guide.keepAWallStanding"), say("guide.whenYouPointsRow")),
    advice(tactics.claims, "escape", say("guide.escape"), say("guide.escapeText")),
  );
}

/** @param {Book} book */
const comingHome = ({ tables, plays: { claims } }) =>
  cardGrid(
    card(
      "spread",
      say("guide.spreadOutOverYour"),
      say("guide.homeFreezesCheckerComes"),
      h(
        "div",
        { class: "proofs" },
        ...Object.values(tables.claims).map((claim) => evidence(claim, say("guide.turnsSaved"), 1)),
      ),
      homeBoards(tables.homes),
    ),
    advice(claims, "high", say("guide.fillLowPointsLast"), say("guide.untilAllHomeChecker")),
    advice(claims, "outside", say("guide.raceMoveStragglers"), say("guide.doNotSpendDice")),
    advice(claims, "gaps", say("guide.closeGapsYourLast"), say("guide.onceLastCheckerNothing")),
  );

/** @param {Book} book */
const doubling = ({ tables, cube: { claims } }) =>
  cardGrid(
    advice(claims, "wait", say("guide.smallLeadNotEnough"), say("guide.beingFavouriteNoReason")),
    advice(claims, "double", say("guide.doubleAClearLead"), say("guide.turnCubeWhileOpponent")),
    advice(claims, "take", say("guide.takeRealChance"), say("guide.dropLosesStakeCertain")),
    advice(claims, "drop", say("guide.dropALongShot"), say("guide.hereFewGamesYou")),
    advice(claims, "gammon", say("guide.playGammon"), say("guide.doubleWouldDroppedWin")),
    card(
      "count",
      say("guide.countCheckersBearOff"),
      say("guide.yourChanceWinWhen"),
      h("div"),
      bearOffTable(tables.bear_off),
    ),
  );

/** @param {Book} book */
const matches = ({ tables: { match } }) =>
  h(
    "div",
    { class: "panel halves" },
    h(
      "div",
      { class: "found" },
      h("p", {}, say("guide.yourChanceWinMatch")),
      h("p", {}, say("guide.whereOneSideNeeds")),
      h("p", { class: "soft" }, say("guide.tableEnginePlaysWorked", { gammons: percent(match.gammons) })),
    ),
    matchTable(match.rows),
  );

/** @type {[topic: string, title: string, write: (book: Book) => HTMLElement][]} */
const CHAPTERS = [
  ["entering", say("guide.enteringAndRunning"), entering],
  ["hitting", say("guide.hitting"), hitting],
  ["blocking", say("guide.pointsThatMatter"), blocking],
  ["doubles", say("guide.namingAndComplement"), doubles],
  ["home", say("guide.comingHome"), comingHome],
  ["doubling", say("guide.doubling"), doubling],
  ["matches", say("guide.matchEquity"), matches],
];

/** @param {HTMLElement} section */
function contentsButton(section) {
  const heading = /** @type {HTMLElement} */ (section.firstChild);
  return button(heading.textContent, () => {
    heading.focus({ preventScroll: true });
    section.scrollIntoView({ behavior: reducedMotion() ? "instant" : "smooth" });
  });
}

/** A screen is first shown from its top, so this waits for that. @param {HTMLElement} guide @param {string} [topic] */
function turnTo(guide, topic) {
  const part = [...guide.querySelectorAll("[data-topic]")].find((each) => each.getAttribute("data-topic") === topic);
  part?.classList.add("linked");
  requestAnimationFrame(() => {
    /** @type {HTMLElement | null | undefined} */ (part?.querySelector("h2, h3"))?.focus({ preventScroll: true });
    part?.scrollIntoView();
  });
}

async function build() {
  const book = await readBook();
  const chapters = CHAPTERS.map(([topic, title, write]) => about(topic, chapter(title, write(book))));
  const lead = h(
    "p",
    { class: "lead" },
    ...sayWith("guide.lead", { book: h("a", { href: "#/book" }, say("guide.theOpeningBook")) }),
  );
  const guide = page(
    "study",
    "book guide",
    say("guide.howToPlayWell"),
    lead,
    h("nav", { class: "contents", "aria-label": say("common.chapters") }, ...chapters.map(contentsButton)),
    ...chapters,
    method(
      book.net,
      say("guide.method", {
        games: counted(book.plays.games),
        cubeGames: counted(book.cube.games),
        throws: book.throws_played,
        more: book.throws_played + 1,
      }),
      say("guide.tacticsMethod", { games: counted(book.tactics.games) }),
      say("guide.adviceMovingTestedOrdinary"),
    ),
  );
  if (history.state?.top === undefined) turnTo(guide, location.hash.split("/")[2]);
  return guide;
}

export const screen = keepingScroll(build);
