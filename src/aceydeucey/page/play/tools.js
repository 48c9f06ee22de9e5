/** The buttons beside the board. */

import { h, icon } from "../dom.js";
import { onSite } from "../host.js";
import { say } from "../labels/say-first.js";
import { server } from "../server.js";
import { replay, replayable } from "./past.js";
import { withRest } from "./with-rest.js";

/** @typedef {import("./screen.js").PlayScreen} PlayScreen */
/** @typedef {{label: string, symbol: string, run: (() => void) | false | undefined}} Tool `run` is absent when it cannot be used */

/** @param {PlayScreen} screen @returns {Record<string, Tool>} */
function tools(screen) {
  const { game, parts, scoresheet } = screen;
  const { view } = game;
  const fixDice = () => {
    game.catchUp();
    parts?.questions.confirm("correct");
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
  return {
    hint: {
      label: say("common.hint"),
      symbol: "hint",
      run: parts?.adviser.canHint && (() => parts.adviser.toggleHint()),
    },
    replay: { label: say("tools.replay"), symbol: "replay", run: replayable(game) >= 0 && (() => replay(game)) },
    ...(view?.manual && { correct }),
    ...(view?.can.finish && {
      finish: { label: say("tools.finish"), symbol: "finish", run: !game.finishing && (() => game.finish()) },
    }),
    ...(game.passing && { pause: { label: say("tools.stepIn"), symbol: "pause", run: () => game.stepIn() } }),
    ...(!(view?.seats.w.here && view.seats.b.here) && !view?.friend && !server.isGuest && { takeBack }),
    ...(view?.friend &&
      !onSite && {
        chat: { label: say("chat.title"), symbol: "chat", run: () => withRest(({ openChat }) => openChat(view)) },
      }),
    ...(!server.isGuest && {
      setup: { label: say("common.newGame"), symbol: "new", run: () => withRest(({ openSetup }) => openSetup()) },
    }),
    moves: { label: say("common.moves"), symbol: "moves", run: () => scoresheet.show(!scoresheet.open) },
    menu: {
      label: say("common.menu"),
      symbol: "menu",
      run: () => withRest(({ openToolMenu }) => openToolMenu(screen)),
    },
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
        const { run } = tools(screen)[name];
        if (run) run();
      };
      this.#buttons.set(name, h("button", { class: `tool ${kind}`, onclick }));
    }
    this.element.append(...this.#buttons.values());
  }

  draw() {
    const all = tools(this.#screen);
    for (const [name, button] of this.#buttons) {
      const tool = all[name];
      button.hidden = !tool;
      button.disabled = !tool?.run;
      if (tool && !button.firstChild) button.append(icon(tool.symbol), tool.label);
    }
    this.#buttons.get("moves")?.setAttribute("aria-expanded", String(this.#screen.scoresheet.open));
  }
}
