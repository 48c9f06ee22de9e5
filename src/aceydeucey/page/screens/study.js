/** The way in to study: the rating over a player's games, puzzles, the editor, and the review of a file. */
import { ratingChart } from "../coach/chart.js";
import { reviewFile } from "../coach/files.js";
import { panel, progress, studyPage } from "../coach/layout.js";
import { button, fill, h, linkButton, plural, problem, row } from "../dom.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";

/** @param {HTMLElement} section @param {unknown} [trouble] */
async function drawRating(section, trouble) {
  const { games, recent, words, unrated } = await server.ask({ type: "ratings" });
  const rate = button("Review your unrated games", async () => {
    const work = whileHere();
    const { bar, element } = progress("Reviewing", "Cancel", () => work.abort());
    rate.replaceWith(element);
    try {
      for (const [done, table] of unrated.entries()) {
        await server.ask({ type: "review", table }, work.signal, (fraction) => {
          bar.value = (done + fraction) / unrated.length;
        });
      }
      await drawRating(section);
    } catch (error) {
      await drawRating(section, !work.signal.aborted && error);
    }
  });
  const about = "A rating is 500 times the mean loss in your decisions, so lower is better.";
  fill(
    section,
    h("div", { class: "title" }, h("h2", {}, "Your rating"), recent && h("b", { class: "rating" }, recent.rating)),
    h(
      "p",
      { class: "soft" },
      recent ? `Over your last ${plural(recent.games, "game")} without help. ` : "",
      games.length ? about : "Finish a game against the computer and review it, and your rating is charted here.",
    ),
    games.length > 0 && ratingChart(games, words),
    Boolean(trouble) && problem(trouble),
    unrated.length > 0 && row(rate),
  );
}

/** @param {string} title @param {string} text @param {HTMLElement} way */
const topic = (title, text, way) => panel(h("h2", {}, title), h("p", { class: "soft" }, text), row(way));

export async function screen() {
  const rating = h("section", { class: "panel stack", "aria-label": "Your rating" });
  const [{ solved, total, own_left }] = await Promise.all([server.ask({ type: "puzzles" }), drawRating(rating)]);
  const picker = h("input", { type: "file", hidden: true, onchange: () => reviewFile(picker.files?.[0]) });
  const own = own_left ? `${plural(own_left, "blunder")} of your own to put right.` : "Your own blunders join them.";
  const topics = [
    topic("Puzzles", `${solved} of ${total} solved. ${own}`, linkButton("Solve puzzles", "#/puzzles", "primary")),
    topic(
      "Strategy guide",
      "How to enter, hit, come home and double, with each piece of advice measured.",
      linkButton("Read the guide", "#/guide"),
    ),
    topic("Opening book", "The best play of every first throw, by rollout.", linkButton("Open the book", "#/book")),
    topic(
      "Editor",
      "Set up any position, analyse it, roll it out or play on from it.",
      linkButton("Open the editor", "#/editor"),
    ),
    topic(
      "Review a file",
      "Drop a record or a .mat file anywhere on the page.",
      button("Choose a file", () => picker.click()),
    ),
  ];
  return studyPage("Study", "", rating, h("div", { class: "columns topics" }, ...topics), picker);
}
