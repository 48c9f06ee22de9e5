/** The day's puzzle: up to three tries, then the answer, the streak and a result to share. */

import { studyPage } from "../coach/layout.js";
import { badge, verdictBadge } from "../coach/plays.js";
import { Solving } from "../coach/solving.js";
import { today } from "../coach/today.js";
import { fill, h, iconButton, linkButton, loadStyles, row } from "../dom.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { copyField } from "../share/copy.js";

/** @typedef {import("../protocol.js").DailyView} Daily */

await loadStyles("share");

const SQUARES = { solved: "🟩", doubtful: "🟨", mistake: "🟧", blunder: "🟥" };
const DIFFICULTIES = { easy: say("daily.easy"), medium: say("daily.medium"), hard: say("daily.hard") };

/** @param {string} day @param {Daily} daily */
const heading = (day, { difficulty }) =>
  [
    new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" }),
    difficulty && DIFFICULTIES[difficulty],
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Daily} daily */
const outcome = ({ tries }) =>
  tries.at(-1)?.mark ? say("daily.notSolved") : say("daily.solvedIn", { count: tries.length });

/** It names no play and no theme. Only the site has an address that anybody can open. @param {string} day @param {Daily} daily */
function sharing(day, daily) {
  const lines = [
    say("daily.shared", { heading: heading(day, daily) }),
    `${daily.tries.map(({ mark }) => SQUARES[mark ?? "solved"]).join("")} ${outcome(daily)}`,
    daily.streak > 1 && say("daily.streak", { count: daily.streak }),
    onSite && new URL("#/daily", location.href).href,
  ];
  const text = lines.filter(Boolean).join("\n");
  // Closing the system's sheet without sharing counts as an error.
  const send = () => navigator.share({ text }).catch(() => {});
  return copyField(
    say("daily.yourResult"),
    text,
    "share" in navigator && iconButton(say("share.share"), "share", send),
  );
}

export async function screen() {
  const day = today();
  const solving = new Solving();
  const streak = h("p", { class: "soft solved" });

  /** @param {Daily} daily */
  async function show(daily) {
    fill(streak, daily.streak > 0 && say("daily.streak", { count: daily.streak }));
    return daily.tries_left ? ask(daily) : conclude(daily);
  }

  /** @param {Daily} daily */
  function ask(daily) {
    const { puzzle, tries, tries_left } = daily;
    const controls = solving.set(puzzle, async (play) => {
      const after = await server.ask({ type: "try-daily", today: day, play });
      if (after.tries_left === tries_left) throw new Error(say("daily.triedAlready"));
      await show(after);
    });
    const left = say("daily.triesLeft", { count: tries_left });
    const last = tries.at(-1)?.mark;
    solving.tell(
      last ? say("daily.tryAnother", { left }) : puzzle.task,
      last && badge(last),
      h("p", { class: "about" }, [heading(day, daily), !last && left, puzzle.terms].filter(Boolean).join(" · ")),
      controls,
      ...tries.map(({ play }) => h("p", { class: "about" }, say("daily.youTried", { play }))),
    );
  }

  /** @param {Daily} daily */
  async function conclude(daily) {
    const { puzzle, tries, played, solved, longest_streak } = daily;
    const verdict = await server.ask({ type: "verdict", position: puzzle.text, play: tries[tries.length - 1].play });
    solving.tell(
      outcome(daily),
      verdictBadge(verdict),
      solving.reveal(verdict),
      sharing(day, daily),
      h("p", { class: "about" }, say("daily.record", { solved, played, count: longest_streak })),
      row(
        linkButton(say("daily.morePuzzles"), "#/puzzles", "primary"),
        linkButton(say("common.analyse"), `#/editor/${puzzle.text}/analyse`),
      ),
    );
  }

  await show(await server.ask({ type: "daily", today: day }));
  return studyPage(say("daily.title"), "puzzles daily", streak, solving.element);
}
