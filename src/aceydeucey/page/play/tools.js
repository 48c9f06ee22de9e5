/** The buttons beside the board, and the menu that holds the rest of them on a small screen. */

import { openFairDice } from "../dice/marks.js";
import { h, icon } from "../dom.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { openDevices, pairingTitle } from "../share/openers.js";
import { sharingTools } from "../share/tools.js";
import { openHelp, openPosition } from "../sheets/help.js";
import { openBackup, openMenu, openReport } from "../sheets/menu.js";
import { openResign } from "../sheets/resign.js";
import { openSettings } from "../sheets/settings.js";
import { openInvitation, openSetup } from "../sheets/setup.js";
import { openStatistics } from "../sheets/statistics.js";
import { siteTools } from "../site/tools.js";
import { replay, replayable } from "./past.js";

/** @typedef {import("./screen.js").PlayScreen} PlayScreen */
/** @typedef {{label: string, symbol: string, run: (() => void) | false | undefined}} Tool `run` is absent when it cannot be used */

/** @param {import("../protocol.js").View} view */
const hasFinishedGame = ({ lines }) => lines.some(({ kind }) => kind === "result");

/** @param {PlayScreen} screen @returns {Record<string, Tool>} */
function allTools(screen) {
  const { game, questions } = screen;
  const { view } = game;
  const real = view && !view.lesson;
  const fixDice = () => {
    game.catchUp();
    questions.confirm("correct");
  };
  const correct = {
    label: say("tools.fixDice"),
    symbol: "play",
    run: Boolean(view?.correction) && fixDice,
  };
  const takeBack = {
    label: say("common.takeBack"),
    symbol: "take-back",
    run: view?.can.take_back && (() => game.act({ kind: "take-back" })),
  };
  const seated = real && view.mine.length > 0;
  return {
    hint: {
      label: say("common.hint"),
      symbol: "hint",
      run: screen.adviser.canHint && (() => screen.adviser.toggleHint()),
    },
    replay: { label: say("tools.replay"), symbol: "replay", run: replayable(game) >= 0 && (() => replay(game)) },
    ...(view?.manual && { correct }),
    ...(view?.can.finish && {
      finish: { label: say("tools.finish"), symbol: "finish", run: !game.finishing && (() => game.finish()) },
    }),
    ...(game.passing && { pause: { label: say("tools.stepIn"), symbol: "pause", run: () => game.stepIn() } }),
    ...(!(view?.seats.w.here && view.seats.b.here) && !view?.friend && !server.isGuest && { takeBack }),
    ...(!server.isGuest && {
      setup: { label: say("common.newGame"), symbol: "new", run: openSetup },
      invite: { label: say("common.inviteAFriend"), symbol: "friend", run: openInvitation },
      devices: { label: pairingTitle(), symbol: "phone", run: openDevices },
    }),
    ...sharingTools(view),
    settings: { label: say("common.settings"), symbol: "settings", run: openSettings },
    review: {
      label: say("common.review"),
      symbol: "study",
      run: real && hasFinishedGame(view) && (() => location.assign(`#/review/${view.table}`)),
    },
    statistics: {
      label: say("common.diceStatistics"),
      symbol: "statistics",
      run: real && (() => openStatistics(view)),
    },
    fair: {
      label: say("common.fairDice"),
      symbol: "seal",
      run: view?.dice_check ? () => openFairDice(view) : undefined,
    },
    position: { label: say("tools.positionAsText"), symbol: "moves", run: view && (() => openPosition(view)) },
    ...(!server.isGuest && {
      editor: {
        label: say("common.openInTheEditor"),
        symbol: "study",
        run: view && (view.can.hint || Boolean(view.result)) && (() => location.assign(`#/editor/${view.position}`)),
      },
    }),
    backup: { label: say("backup.title"), symbol: "download", run: () => openBackup() },
    report: { label: say("report.title"), symbol: "warning", run: () => openReport(view) },
    help: { label: say("common.howToMove"), symbol: "keys", run: openHelp },
    resign: {
      label: say("common.resign"),
      symbol: "resign",
      run: seated && !view.result && (() => openResign(game, view)),
    },
    ...(onSite && siteTools(view)),
  };
}

export class Tools {
  element = h("nav", { class: "tools", "aria-label": say("common.game") });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #screen;

  /** @param {PlayScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    const kinds = {
      hint: "",
      replay: "",
      correct: "",
      takeBack: "",
      finish: "",
      pause: "",
      chat: "chat-tool",
      setup: "wide-only",
      moves: "narrow-only",
      menu: "",
    };
    for (const [name, kind] of Object.entries(kinds)) {
      const onclick = () => {
        const { run } = this.#tools()[name];
        if (run) run();
      };
      this.#buttons.set(name, h("button", { class: `tool ${kind}`, onclick }));
    }
    this.element.append(...this.#buttons.values());
  }

  /** @returns {Record<string, Tool>} */
  #tools() {
    const screen = this.#screen;
    return {
      ...allTools(screen),
      moves: {
        label: say("common.moves"),
        symbol: "moves",
        run: () => screen.scoresheet.show(!screen.scoresheet.open),
      },
      menu: { label: say("common.menu"), symbol: "menu", run: () => openMenu(allTools(screen), screen.element) },
    };
  }

  draw() {
    const tools = this.#tools();
    for (const [name, button] of this.#buttons) {
      const tool = tools[name];
      button.hidden = !tool;
      button.disabled = !tool?.run;
      if (tool && !button.firstChild) button.append(icon(tool.symbol), tool.label);
    }
    this.#buttons.get("moves")?.setAttribute("aria-expanded", String(this.#screen.scoresheet.open));
  }
}
