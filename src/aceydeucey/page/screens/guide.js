/** The strategy guide. Its words hold no figures: each piece of advice names the measurement that it rests on. */

import { advice, card, evidence } from "../book/advice.js";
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
    advice(claims.enter, say("guide.bringCheckersInEarly"), say("guide.startKeepAddingCheckers")),
    advice(claims.run, say("guide.thenSlowDown"), say("guide.onceYourReserveRuns")),
    advice(claims.last, say("guide.keepLastCheckerBack"), say("guide.reserveCannotHitEvery")),
    advice(claims.linger, say("guide.doNotRunHome"), say("guide.nothingComesOffUntil")),
  );

/** @param {Book} book */
const hitting = ({ plays: { claims } }) =>
  cardGrid(
    advice(claims.spare, say("guide.letTheNewcomersBe"), say("guide.hitNoPrizeItself")),
    advice(claims.hit, say("guide.hitThoseComeFar"), say("guide.opposingCheckerFarSide")),
  );

/** @param {Book} book */
function blocking({ points, plays: { claims } }) {
  const proofs = h("div", { class: "proofs" }, ...Object.values(points.claims).map((claim) => evidence(claim)));
  const held = new Diagram(say("guide.whiteHoldsPointsAim"), say("guide.pointsAim")).show(points.diagram);
  const chart = h("figure", {}, pointsChart(points), h("figcaption", {}, say("guide.whatEachPointAdds")));
  const middle = card(
    say("guide.buildMiddleTopYour"),
    say("guide.earlyPointsWhereYou"),
    proofs,
    h("div", { class: "halves" }, chart, held.element),
  );
  middle.classList.add("wide");
  return cardGrid(
    middle,
    advice(claims.anchor, say("guide.onceYouPointWhere"), say("guide.topPointOpponentHome")),
    advice(claims.wall, say("guide.keepAWallStanding"), say("guide.whenYouPointsRow")),
  );
}

/** @param {Book} book */
const comingHome = ({ tables, plays: { claims } }) =>
  cardGrid(
    card(
      say("guide.spreadOutOverYour"),
      say("guide.homeFreezesCheckerComes"),
      h(
        "div",
        { class: "proofs" },
        ...Object.values(tables.claims).map((claim) => evidence(claim, say("guide.turnsSaved"), 1)),
      ),
      homeBoards(tables.homes),
    ),
    advice(claims.high, say("guide.fillLowPointsLast"), say("guide.untilAllHomeChecker")),
    advice(claims.outside, say("guide.raceMoveStragglers"), say("guide.doNotSpendDice")),
    advice(claims.gaps, say("guide.closeGapsYourLast"), say("guide.onceLastCheckerNothing")),
  );

/** @param {Book} book */
const doubling = ({ tables, cube: { claims } }) =>
  cardGrid(
    advice(claims.wait, say("guide.smallLeadNotEnough"), say("guide.beingFavouriteNoReason")),
    advice(claims.double, say("guide.doubleAClearLead"), say("guide.turnCubeWhileOpponent")),
    advice(claims.take, say("guide.takeRealChance"), say("guide.dropLosesStakeCertain")),
    advice(claims.drop, say("guide.dropALongShot"), say("guide.hereFewGamesYou")),
    advice(claims.gammon, say("guide.playGammon"), say("guide.doubleWouldDroppedWin")),
    card(say("guide.countCheckersBearOff"), say("guide.yourChanceWinWhen"), h("div"), bearOffTable(tables.bear_off)),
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

/** @type {[title: string, write: (book: Book) => HTMLElement][]} */
const CHAPTERS = [
  [say("guide.enteringAndRunning"), entering],
  [say("guide.hitting"), hitting],
  [say("guide.pointsThatMatter"), blocking],
  [say("guide.comingHome"), comingHome],
  [say("guide.doubling"), doubling],
  [say("guide.matchEquity"), matches],
];

/** @param {HTMLElement} section */
function contentsButton(section) {
  const heading = /** @type {HTMLElement} */ (section.firstChild);
  return button(heading.textContent, () => {
    heading.focus({ preventScroll: true });
    section.scrollIntoView({ behavior: reducedMotion() ? "instant" : "smooth" });
  });
}

async function build() {
  const book = await readBook();
  const chapters = CHAPTERS.map(([title, write]) => chapter(title, write(book)));
  const lead = h(
    "p",
    { class: "lead" },
    ...sayWith("guide.lead", { book: h("a", { href: "#/book" }, say("guide.theOpeningBook")) }),
  );
  return page(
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
      say("guide.adviceMovingTestedOrdinary"),
    ),
  );
}

export const screen = keepingScroll(build);
