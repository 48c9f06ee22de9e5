/** The way in to study: the rating over a player's games, puzzles, the editor, and the review of a file. */

import { ratingChart } from "../coach/chart.js";
import { reviewFile } from "../coach/files.js";
import { panel, progress, studyPage } from "../coach/layout.js";
import { today } from "../coach/today.js";
import { button, fill, h, linkButton, problem, row } from "../dom.js";
import { say } from "../labels/say.js";
import { whileHere } from "../pages.js";
import { server } from "../server.js";

/** @param {HTMLElement} section @param {unknown} [trouble] */
async function drawRating(section, trouble) {
  const { games, recent, words, unrated, set_up } = await server.ask({ type: "ratings" });
  const rate = button(say("study.reviewYourUnratedGames"), async () => {
    const work = whileHere();
    const { bar, element } = progress(say("common.reviewing"), say("common.cancel"), () => work.abort());
    rate.replaceWith(element);
    try {
      for (const [done, table] of unrated.entries()) {
        await server.ask({ type: "sum-up", table }, work.signal, (fraction) => {
          bar.value = (done + fraction) / unrated.length;
        });
      }
      await drawRating(section);
    } catch (error) {
      await drawRating(section, !work.signal.aborted && error);
    }
  });
  const about = say("study.ratingTimesMeanLoss");
  fill(
    section,
    h(
      "div",
      { class: "title" },
      h("h2", {}, say("study.yourRating")),
      recent && h("b", { class: "rating" }, recent.rating),
    ),
    h(
      "p",
      { class: "soft" },
      recent ? `${say("study.recent", { count: recent.games })} ` : "",
      games.length ? about : say("study.finishGameAgainstComputer"),
    ),
    games.length > 0 && ratingChart(games, words),
    set_up > 0 && h("p", { class: "about" }, say("study.setUpNotRated", { count: set_up })),
    Boolean(trouble) && problem(trouble),
    unrated.length > 0 && row(rate),
  );
}

/** @param {string} title @param {string} text @param {HTMLElement} way */
const topic = (title, text, way) => panel(h("h2", {}, title), h("p", { class: "soft" }, text), row(way));

/** @param {import("../protocol.js").DailyView} daily */
function dailyTopic({ tries_left, streak }) {
  const text = tries_left ? say("daily.about") : say("daily.doneForToday");
  return topic(
    say("daily.title"),
    streak ? `${text} ${say("daily.streak", { count: streak })}.` : text,
    linkButton(say(tries_left ? "daily.solveIt" : "daily.seeResult"), "#/daily", tries_left ? "primary" : ""),
  );
}

export async function screen() {
  const rating = h("section", { class: "panel stack", "aria-label": say("study.yourRating") });
  const [{ solved, total, own_left }, daily] = await Promise.all([
    server.ask({ type: "puzzles", today: today() }),
    server.ask({ type: "daily", today: today() }),
    drawRating(rating),
  ]);
  const picker = h("input", { type: "file", hidden: true, onchange: () => reviewFile(picker.files?.[0]) });
  const own = own_left ? say("study.ownLeft", { count: own_left }) : say("study.yourOwnBlundersJoin");
  const topics = [
    topic(
      say("common.puzzles"),
      `${say("common.ofSolved", { solved, total })}. ${own}`,
      linkButton(say("study.solvePuzzles"), "#/puzzles", daily.tries_left ? "" : "primary"),
    ),
    topic(say("weak.title"), say("weak.about"), linkButton(say("weak.seeThem"), "#/weaknesses")),
    topic(say("study.strategyGuide"), say("study.howEnterHitCome"), linkButton(say("study.readTheGuide"), "#/guide")),
    topic(say("study.openingBook"), say("study.bestPlayEveryFirst"), linkButton(say("study.openTheBook"), "#/book")),
    topic(say("common.editor"), say("study.setUpAnyPosition"), linkButton(say("study.openTheEditor"), "#/editor")),
    topic(
      say("study.reviewAFile"),
      say("study.dropRecordMatFile"),
      button(say("study.chooseAFile"), () => picker.click()),
    ),
  ];
  return studyPage(
    say("common.study"),
    "",
    dailyTopic(daily),
    rating,
    h("div", { class: "columns topics" }, ...topics),
    picker,
  );
}
