/** The strategy guide. Its words hold no figures: each piece of advice names the measurement that it rests on. */
import { advice, card, evidence } from "../book/advice.js";
import { counted, readBook } from "../book/figures.js";
import { chapter, Diagram, method } from "../book/parts.js";
import { keepingScroll } from "../book/scroll.js";
import { bearOffTable, homeBoards, matchTable, pointsChart } from "../book/tables.js";
import { button, h, loadStyles, percent, reducedMotion } from "../dom.js";
import { page } from "../pages.js";

/** @typedef {import("../book/figures.js").Book} Book */

await Promise.all([loadStyles("book"), loadStyles("guide")]);

/** @param {import("../dom.js").Child[]} cards */
const spread = (...cards) => h("div", { class: "spread" }, ...cards);

/** @param {Book} book */
const entering = ({ plays: { claims } }) =>
  spread(
    advice(
      claims.enter,
      "Bring checkers in early",
      "At the start, keep adding checkers to the board instead of only running with the few that are there.",
    ),
    advice(
      claims.run,
      "Then slow down",
      "Once your reserve runs low, stop entering with both dice. Give at least one to the checkers that are in play.",
    ),
    advice(
      claims.last,
      "Keep the last checker back",
      "In reserve it cannot be hit, and every opposing checker is in front of it. Unlike a checker on the bar, it enters when you choose. Do not wait for ever: a loss with it still there is a backgammon.",
    ),
    advice(
      claims.linger,
      "Do not run home early",
      "Nothing comes off until all are home, so an early arrival only waits. While several are still in reserve, play your dice elsewhere.",
    ),
  );

/** @param {Book} book */
const hitting = ({ plays: { claims } }) =>
  spread(
    advice(
      claims.spare,
      "Let the newcomers be",
      "A hit is no prize in itself. An opposing checker on your side of the board is less than halfway round, so it has little to lose. Leave it while the opponent still has several in reserve.",
    ),
    advice(
      claims.hit,
      "Hit those that have come far",
      "An opposing checker on the far side of the board has gone most of its way, and a hit sends it back to the start. Take the hit when it leaves your own position whole.",
    ),
  );

/** @param {Book} book */
function blocking({ points, plays: { claims } }) {
  const proofs = h("div", { class: "proofs" }, ...Object.values(points.claims).map((claim) => evidence(claim)));
  const held = new Diagram("White holds the points to aim for", "The points to aim for.").show(points.diagram);
  const chart = h(
    "figure",
    {},
    pointsChart(points),
    h(
      "figcaption",
      {},
      "What each point adds to your game, if you are given it early with two checkers from reserve. That includes the distance that they are spared.",
    ),
  );
  const middle = card(
    "Build in the middle, and at the top of your home",
    "Early on, the points where you enter are worth little. Aim for the middle of the course. In your home, the prize is the top point, where the opponent's sixes enter.",
    proofs,
    h("div", { class: "halves" }, chart, held.element),
  );
  middle.classList.add("wide");
  return spread(
    middle,
    advice(
      claims.anchor,
      "Once you have the point where your sixes enter, hold it",
      "It is the top point of the opponent's home, and a safe place to land when you have been hit. Stay while there are checkers to come past it.",
    ),
    advice(
      claims.wall,
      "Keep a wall standing",
      "When you have points in a row with a checker caught behind them, find the moves somewhere else.",
    ),
  );
}

/** @param {Book} book */
const comingHome = ({ tables, plays: { claims } }) =>
  spread(
    card(
      "Spread out over your home",
      "Home freezes, and a checker comes off only with its own number. So an empty point wastes every die that shows it. A gap hurts more at the bottom than at the top, since a 1\u20112 names a double only if both dice can be played.",
      h("div", { class: "proofs" }, ...Object.values(tables.claims).map((claim) => evidence(claim, "turns saved", 1))),
      homeBoards(tables.homes),
    ),
    advice(
      claims.high,
      "Fill the low points last",
      "Until all are home a checker can still go lower, but never back up. While there can still be a hit, keep off the deep points.",
    ),
    advice(
      claims.outside,
      "In a race, move the stragglers",
      "Do not spend dice on tidying your home while several checkers are still on their way to it.",
    ),
    advice(
      claims.gaps,
      "Close the gaps with your last moves",
      "Once the last checker is in, nothing can be rearranged. As that moment comes, put a checker on every point that you can.",
    ),
  );

/** @param {Book} book */
const doubling = ({ tables, cube: { claims } }) =>
  spread(
    advice(claims.wait, "A small lead is not enough", "Being the favourite is no reason to give the cube away."),
    advice(claims.double, "Double a clear lead", "Turn the cube while the opponent still has something to decide."),
    advice(
      claims.take,
      "Take with a real chance",
      "A drop loses the stake for certain, and a take gives you the cube.",
    ),
    advice(claims.drop, "Drop a long shot", "Here the few games that you would turn round do not pay for the rest."),
    advice(
      claims.gammon,
      "Play on for a gammon",
      "A double would be dropped, and win you a single stake. When a gammon is likely and the risk is small, go on for more.",
    ),
    card(
      "Count checkers in the bear-off",
      "This is your chance to win when you are to throw, and both sides are spread evenly from the top of their homes down. The chances are worked out, not rolled out, and the colours show what the engine does with the cube.",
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
      h("p", {}, "Your chance to win the match, in percent, between equal players and before a game begins."),
      h("p", {}, "Where one side needs a single point, the game to come is the Crawford game."),
      h(
        "p",
        { class: "soft" },
        `This is the table that the engine plays by. It is worked out, not rolled out, so it has no intervals: it follows from the engine's model of the cube, and from its estimate that ${percent(match.gammons)} of games played to the end are gammons or backgammons.`,
      ),
    ),
    matchTable(match.rows),
  );

const CHAPTERS = {
  "Entering and running": entering,
  Hitting: hitting,
  "Points that matter": blocking,
  "Coming home": comingHome,
  Doubling: doubling,
  "Match equity": matches,
};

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
  const chapters = Object.entries(CHAPTERS).map(([title, write]) => chapter(title, write(book)));
  const lead = h(
    "p",
    { class: "lead" },
    "What the engine has learnt, put as rules of thumb and then tested. Each figure is what following the advice gains on average, where a plain win is one point. You are White in the diagrams. For the first throw, see ",
    h("a", { href: "#/book" }, "the opening book"),
    ".",
  );
  return page(
    "Study",
    "book guide",
    "How to play well",
    lead,
    h("nav", { class: "contents", "aria-label": "Chapters" }, ...chapters.map(contentsButton)),
    ...chapters,
    method(
      book.net,
      `The engine played itself, ${counted(book.plays.games)} games for the advice on moving and ${counted(book.cube.games)} for the cube. From each game came at most one position in which the advice could be followed or not. The engine's best way to do each was played on with the same dice, for ${book.throws_played} or ${book.throws_played + 1} throws, and scored as the engine then valued it, less the luck of the dice.`,
      "Advice on moving was tested on ordinary throws, without the cube. Advice on doubling is for single games, with the cube in the middle. All of it has exceptions, and the share of positions in which the engine agrees tells how many.",
    ),
  );
}

export const screen = keepingScroll(build);
