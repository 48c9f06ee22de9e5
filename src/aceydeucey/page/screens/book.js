/** The opening book. Its address holds the throw (`#/book/65`). */
import { die } from "../board/die.js";
import { allInReserve, moved } from "../board/places.js";
import { counted, measured, readBook, signed } from "../book/figures.js";
import { chapter, Diagram, method, oneOf } from "../book/parts.js";
import { keepingScroll } from "../book/scroll.js";
import { unbroken } from "../coach/plays.js";
import { fill, h, loadStyles, plural, table, unseen } from "../dom.js";
import { page } from "../pages.js";

/** @typedef {import("../book/figures.js").Line} Line */
/** @typedef {import("../book/figures.js").Throw} Throw */
/** @typedef {import("../book/figures.js").Book["opening"]} Opening */

await loadStyles("book");

const DIGITS = 4;
const UNBROKEN_HYPHEN = "\u2011";
const STANDINGS = { best: "Best", tied: "Tied", worse: "Worse" };
const NOTATION =
  "To read a play: res/19(2) enters two checkers from the reserve on the 19 point, and 11: begins the moves of 1\u20111. The figure beside a play is how far it trails the best.";

/** @param {number[]} dice */
const spoken = (dice) => dice.join("-").replace("2-1", "1-2");

/** @param {number[]} dice */
const pair = (dice) => h("span", { class: "thrown" }, ...dice.map((face) => die(face, "w")), unseen(spoken(dice)));

/** A chain's text, which wraps between its stages before it does inside one. @param {string} text */
const chain = (text) =>
  h("span", { class: "chain" }, ...text.split(/(?<=;) /).flatMap((stage) => [h("span", {}, ...unbroken(stage)), " "]));

/** @param {Line} line @param {Node} words */
const lineLabel = ({ standing, behind }, words) => [
  h("span", { class: `standing ${standing}` }, STANDINGS[standing]),
  words,
  standing !== "best" && measured({ ...behind, mean: -behind.mean }, DIGITS),
];

/** @param {Diagram} diagram @param {Line} line */
function showLine(diagram, { position, moves }) {
  const checkers = moved(allInReserve(), "w", moves);
  diagram.show({ text: position, checkers, cube: null, dice: [] }, { trail: { side: "w", moves } });
}

/** @param {Throw} entry */
function verdict({ tied, rolled_out, plays }) {
  const among = `Of ${plural(rolled_out, "play")} rolled out, `;
  const told = tied
    ? `${tied} ${tied > 1 ? "are" : "is"} tied with the best: too close to tell apart.`
    : "the best is clearly ahead.";
  return `${among}${told}${rolled_out > plays.length ? ` The first ${plays.length} are shown.` : ""}`;
}

/** @param {Throw[]} throws */
function browser(throws) {
  const diagram = new Diagram("The board after the chosen play", "The board after the play.");
  const plays = h("div", { class: "found" });
  /** @param {Throw} entry */
  const showThrow = (entry) => {
    const lines = oneOf(
      entry.plays,
      (line) => lineLabel(line, chain(line.text)),
      (line) => showLine(diagram, line),
    );
    const heading = h("h2", {}, spoken(entry.dice));
    const worth = h("p", {}, "is worth ", measured(entry.worth, DIGITS), " points");
    const about = [verdict(entry), NOTATION].map((text) => h("p", { class: "about" }, text));
    fill(plays, h("div", { class: "heading" }, heading, worth), h("div", { class: "options" }, ...lines), ...about);
    if (plays.isConnected) history.replaceState(null, "", `#/book/${entry.dice.join("")}`);
  };
  const linked = [...(location.hash.split("/")[2] ?? "")].sort().reverse().join("");
  const first = throws.findIndex(({ dice }) => dice.join("") === linked);
  const picks = oneOf(throws, ({ dice }) => [pair(dice)], showThrow, Math.max(first, 0));
  const picker = h("div", { class: "throws", role: "group", "aria-label": "The first throw" }, ...picks);
  return h("section", { class: "browser" }, picker, diagram.element, plays);
}

/** @param {Opening["names"]} names */
function naming(names) {
  /** @param {{die: number}} name */
  const called = ({ die }) => [die, 7 - die].map((face) => `${face}${UNBROKEN_HYPHEN}${face}`).join(" or ");
  const [best, ...others] = names;
  const close = others.filter(({ standing }) => standing !== "worse");
  const alike = close.every(({ position }) => position === best.position);
  const how = alike ? "can reach the same position" : "is tied with it: too close to tell apart";
  const rest = close.length
    ? `Naming ${close.map(called).join(", or ")} ${how}.`
    : "Every other double is clearly behind.";
  const diagram = new Diagram("The board after the best play of the chosen double", "White now throws again.");
  const options = oneOf(
    names,
    (name) => lineLabel(name, h("span", { class: "name" }, h("b", {}, called(name)), chain(name.text))),
    (name) => showLine(diagram, name),
  );
  const text = h(
    "div",
    { class: "found" },
    h("p", {}, h("b", {}, `Name ${called(best)}. `), rest),
    h(
      "p",
      { class: "soft" },
      "With no opposing checker in the way, a double and its complement allow the same plays in either order. So the choice is among these pairs, each with its best play.",
    ),
    h("div", { class: "options" }, ...options),
  );
  return chapter(
    "Which double to name after an opening 1\u20112",
    h("div", { class: "halves" }, text, diagram.element),
  );
}

/** @param {number} count @param {Line[]} plays */
const tie = (count, plays) =>
  h(
    "span",
    { class: "tie soft" },
    h("span", { class: "standing tied" }, "Tied"),
    " with ",
    plays.length > 2 ? plural(count, "other") : chain(plays[1].text),
  );

/** @param {Throw[]} throws */
function ranking(throws) {
  const rows = throws
    .toSorted((one, other) => other.worth.mean - one.worth.mean)
    .map(({ dice, worth, tied, plays }) => [
      h("a", { href: `#/book/${dice.join("")}`, onclick: () => scrollTo(0, 0) }, pair(dice)),
      [chain(plays[0].text), tied > 0 && tie(tied, plays)],
      measured(worth, DIGITS),
    ]);
  const ranked = table(["Throw", "Best play", "Worth"], rows, "ranking");
  return chapter("Every throw, best first", h("div", { class: "panel" }, ranked));
}

async function build() {
  const { opening, net } = await readBook();
  const { throws, first_throw, throws_played, games } = opening;
  const worths = throws.map(({ worth }) => worth.mean);
  const lead = h(
    "p",
    { class: "lead" },
    "Throwing first is worth ",
    measured(first_throw, DIGITS),
    ` points a game, and the throws run from ${signed(Math.min(...worths), 3)} to ${signed(Math.max(...worths), 3)}. `,
    "Whoever starts throws both dice afresh, so a game can open with a double. For the rest of the game, read ",
    h("a", { href: "#/guide" }, "the strategy guide"),
    ".",
  );
  return page(
    "Study",
    "book",
    "The opening book",
    lead,
    browser(throws.toReversed()),
    naming(opening.names),
    ranking(throws),
    method(
      net,
      `The engine's likeliest plays of each throw were played on against itself, without the cube, ${counted(games)} times in all. Each game stopped after ${throws_played} or ${throws_played + 1} more throws and was scored as the engine then valued it, less the luck of its dice.`,
      "The plays of a throw had the same dice, and those that stayed close had the most games. A play is tied when the interval of its difference from the best, game by game, includes zero.",
    ),
  );
}

export const screen = keepingScroll(build);
