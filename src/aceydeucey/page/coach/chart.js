/** A player's rating game by game, against the bands of the levels. Better is higher up. */

import { h, svg, table } from "../dom.js";
import { say } from "../labels/say.js";

/** @typedef {import("../protocol.js").RatedGame} Rated */

const MOST_GAMES = 30;

/** @param {Rated[]} every @param {Record<string, number>} words the highest rating that earns each */
export function ratingChart(every, words) {
  const games = every.slice(-MOST_GAMES);
  const worst = 1.3 * Math.max(...Object.values(words), ...games.map(({ rating }) => rating));
  // A square root leaves room for the strong levels, which lie close together.
  /** @param {number} rating */
  const y = (rating) => 100 * Math.sqrt(rating / worst);
  /** @param {number} index */
  const x = (index) => (100 * (index + 0.5)) / games.length;
  const limits = [0, ...Object.values(words), worst];
  const bands = [...Object.keys(words), say("study.newcomer")].map((word, index) => {
    const [top, bottom] = [y(limits[index]), y(limits[index + 1])];
    const band = svg("rect", {
      class: index % 2 ? "band odd" : "band",
      y: `${top}%`,
      width: "100%",
      height: `${bottom - top}%`,
    });
    return svg("g", {}, band, svg("text", { x: -8, y: `${(top + bottom) / 2}%` }, word));
  });
  const unaided = games.flatMap(({ rating, helped }, index) => (helped ? [] : `${x(index)},${y(rating)}`));
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polyline", { points: unaided.join(" ") }),
  );
  const dots = games.map(({ rating, helped }, index) =>
    svg("circle", { class: helped && "helped", cx: `${x(index)}%`, cy: `${y(rating)}%`, r: 5 }),
  );
  const rows = games.toReversed().map(({ table: number, game, rating, word, helped }) => [
    h(
      "a",
      { href: `#/review/${number}/${game}` },
      game > 1 ? say("study.gameAndPart", { number, game }) : say("common.gameNumber", { number }),
    ),
    say(helped ? "study.helpedRating" : "study.rating", {
      rating: rating.toFixed(1),
      word: word || say("study.shortGame"),
    }),
  ]);
  const label = say("study.yourRatingEachGame", {
    first: games[0].rating.toFixed(1),
    last: games.at(-1)?.rating.toFixed(1),
  });
  return h(
    "figure",
    { class: "chart stack" },
    svg("svg", { role: "img", "aria-label": label }, ...bands, line, ...dots),
    h("details", {}, h("summary", {}, say("study.eachGame")), table([], rows)),
    h("figcaption", { class: "about" }, say("study.latestGameRightHollow")),
  );
}
