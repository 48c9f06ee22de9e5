/** The opening book. Its address holds the throw (`#/book/65`). */

import { die } from "../board/die.js";
import { allInReserve, moved } from "../board/places.js";
import { counted, measured, readBook } from "../book/figures.js";
import { chapter, Diagram, method, oneOf } from "../book/parts.js";
import { keepingScroll } from "../book/scroll.js";
import { unbroken } from "../coach/plays.js";
import { fill, h, loadStyles, signed, table, unseen } from "../dom.js";
import { say, sayWith } from "../labels/say.js";
import { page } from "../pages.js";

/** @typedef {import("../book/figures.js").Line} Line */
/** @typedef {import("../book/figures.js").Throw} Throw */
/** @typedef {import("../book/figures.js").Book} Book */

await loadStyles("book");

const DIGITS = 4;
/** A play that trails by less, in points, is level with the best, however well the gap is measured. */
const LEAST_GAP = 0.005;
const STANDINGS = { best: say("common.best"), level: say("book.level"), worse: say("book.worse") };
const NOTATION = say("book.readPlayResEnters");

/** @param {number[]} dice */
const spoken = (dice) => dice.join("-").replace("2-1", "1-2");

/** @param {number[]} dice */
const pair = (dice) => h("span", { class: "thrown" }, ...dice.map((face) => die(face, "w")), unseen(spoken(dice)));

/** A chain's text, which wraps between its stages before it does inside one. @param {string} text */
const chain = (text) =>
  h("span", { class: "chain" }, ...text.split(/(?<=;) /).flatMap((stage) => [h("span", {}, ...unbroken(stage)), " "]));

/** @param {Line} line */
const standingOf = ({ standing, behind }) =>
  standing === "best" ? standing : standing === "worse" && behind.mean >= LEAST_GAP ? standing : "level";

/**
 * @template {Line} T
 * @param {T[]} plays
 */
const levelWithBest = (plays) => plays.slice(1).filter((line) => standingOf(line) !== "worse");

/** @param {Line} line @param {Node} words */
const lineLabel = (line, words) => [
  h("span", { class: `standing ${standingOf(line)}` }, STANDINGS[standingOf(line)]),
  words,
  line.standing !== "best" && measured({ ...line.behind, mean: -line.behind.mean }, DIGITS),
];

/** @param {Diagram} diagram @param {Line} line */
function showLine(diagram, { position, moves }) {
  const checkers = moved(allInReserve(), "w", moves);
  diagram.show({ text: position, checkers, cube: null, dice: [] }, { trail: { side: "w", moves } });
}

/** @param {Throw} entry */
function verdict({ rolled_out, plays }) {
  const count = levelWithBest(plays).length;
  const level = count ? say("book.someLevel", { count, gap: LEAST_GAP }) : say("book.noneLevel");
  const shown = say("book.theFirstAreShown", { count: plays.length, plays: rolled_out });
  return rolled_out > plays.length ? `${shown} ${level}` : level;
}

/** Where the hint plays otherwise, which to trust. @param {Throw} entry @param {Book["hints"]} hints */
function againstHint({ dice, plays }, hints) {
  const { text, position } = hints[dice.join("")];
  const line = plays.find((each) => each.position === position);
  if (line === plays[0]) return false;
  const key = !line ? "book.hintLower" : standingOf(line) === "worse" ? "book.hintWorse" : "book.hintLevel";
  return h("p", { class: "hinted" }, ...sayWith(key, { play: chain(text) }));
}

/** @param {Throw[]} throws @param {Book["hints"]} hints */
function browser(throws, hints) {
  const diagram = new Diagram(say("book.boardAfterChosenPlay"), say("book.boardAfterPlay"));
  const plays = h("div", { class: "found" });
  /** @param {Throw} entry */
  const showThrow = (entry) => {
    const lines = oneOf(
      entry.plays,
      (line) => lineLabel(line, chain(line.text)),
      (line) => showLine(diagram, line),
    );
    const heading = h("h2", {}, spoken(entry.dice));
    const worth = h("p", {}, ...sayWith("book.isWorthPoints", { worth: measured(entry.worth, DIGITS) }));
    const about = [verdict(entry), NOTATION].map((text) => h("p", { class: "about" }, text));
    fill(
      plays,
      h("div", { class: "heading" }, heading, worth),
      h("div", { class: "options" }, ...lines),
      againstHint(entry, hints),
      ...about,
    );
    if (plays.isConnected) history.replaceState(null, "", `#/book/${entry.dice.join("")}`);
  };
  const linked = [...(location.hash.split("/")[2] ?? "")].sort().reverse().join("");
  const first = throws.findIndex(({ dice }) => dice.join("") === linked);
  const picks = oneOf(throws, ({ dice }) => [pair(dice)], showThrow, Math.max(first, 0));
  const picker = h("div", { class: "throws", role: "group", "aria-label": say("book.theFirstThrow") }, ...picks);
  return h("section", { class: "browser" }, picker, diagram.element, plays);
}

/** @param {Book["opening"]["names"]} names */
function naming(names) {
  /** @param {{die: number}} name */
  const called = ({ die }) => say("book.pairOfDoubles", { double: die, complement: 7 - die });
  const [best] = names;
  const close = levelWithBest(names);
  const alike = close.every(({ position }) => position === best.position);
  const how = alike ? "book.namingAlike" : "book.namingLevel";
  const rest = close.length
    ? say(how, { doubles: close.map(called).join(say("book.listSeparator")) })
    : say("book.everyOtherDoubleClearly");
  const [advice, why] = names.every(({ position }) => position === best.position)
    ? [say("book.nameAny"), say("book.eachAlike")]
    : [say("book.nameBest", { doubles: called(best) }), rest];
  const diagram = new Diagram(say("book.boardAfterBestPlay"), say("book.whiteNowThrowsAgain"));
  const options = oneOf(
    names,
    (name) => lineLabel(name, h("span", { class: "name" }, h("b", {}, called(name)), chain(name.text))),
    (name) => showLine(diagram, name),
  );
  const text = h(
    "div",
    { class: "found" },
    h("p", {}, h("b", {}, advice, " "), why),
    h("p", { class: "soft" }, say("book.noOpposingCheckerWay")),
    h("div", { class: "options" }, ...options),
  );
  return chapter(say("book.whichDoubleNameAfter"), h("div", { class: "halves" }, text, diagram.element));
}

/** @param {Line[]} level */
const levelWith = (level) =>
  level.length > 0 &&
  h(
    "span",
    { class: "tie soft" },
    ...sayWith("book.levelWith", {
      level: h("span", { class: "standing level" }, say("book.level")),
      others: level.length > 1 ? say("book.severalOthers") : chain(level[0].text),
    }),
  );

/** @param {Throw[]} throws */
function ranking(throws) {
  const rows = throws
    .toSorted((one, other) => other.worth.mean - one.worth.mean)
    .map(({ dice, worth, plays }) => [
      h("a", { href: `#/book/${dice.join("")}`, onclick: () => scrollTo(0, 0) }, pair(dice)),
      [chain(plays[0].text), levelWith(levelWithBest(plays))],
      measured(worth, DIGITS),
    ]);
  const ranked = table([say("common.throw"), say("book.bestPlay"), say("book.worth")], rows, "ranking");
  return chapter(say("book.everyThrowBestFirst"), h("div", { class: "panel" }, ranked));
}

async function build() {
  const { opening, hints, net } = await readBook();
  const { throws, first_throw, throws_played, games } = opening;
  const worths = throws.map(({ worth }) => worth.mean);
  const lead = h(
    "p",
    { class: "lead" },
    ...sayWith("book.lead", {
      worth: measured(first_throw, DIGITS),
      lowest: signed(Math.min(...worths), 3),
      highest: signed(Math.max(...worths), 3),
      guide: h("a", { href: "#/guide" }, say("book.theStrategyGuide")),
    }),
  );
  return page(
    "study",
    "book",
    say("book.theOpeningBook"),
    lead,
    browser(throws.toReversed(), hints),
    naming(opening.names),
    ranking(throws),
    method(
      net,
      say("book.method", { games: counted(games), throws: throws_played, more: throws_played + 1 }),
      say("book.playsThrowHadSame", { gap: LEAST_GAP }),
    ),
  );
}

export const screen = keepingScroll(build);
