/** The sheet for chat: what has been said, a few reactions, a line to type, and the switch that mutes it all. */

import { button, fill, h, loadStyles, problem, unseen } from "../dom.js";
import { toggle } from "../fields.js";
import { say } from "../labels/say.js";
import { tellError } from "../notice.js";
import { server } from "../server.js";
import { closeSheet, openSheet, whileOpen } from "../sheet.js";
import { REACTIONS, wordsOf } from "./bubble.js";

await loadStyles("share");

const LONGEST_LINE = 200;

/** @param {import("../protocol.js").View} view */
export function openChat({ table, friend }) {
  const name = friend?.name ?? "";
  const said = h("div", { class: "said", role: "log", tabindex: 0, "aria-label": say("chat.said") });
  const trouble = problem();
  const typing = { type: "text", maxlength: LONGEST_LINE, autocomplete: "off", enterkeyhint: "send", dir: "auto" };
  const field = h("input", {
    ...typing,
    "aria-label": say("chat.lineFor", { name }),
    placeholder: say("chat.lineFor", { name }),
  });

  /** @param {import("../protocol.js").ChatLine} line */
  function add(line) {
    const who = unseen(`${line.mine ? say("play.you") : name}: `);
    said.append(h("p", { class: line.mine ? "mine" : "theirs" }, who, h("bdi", {}, wordsOf(line))));
    said.scrollTop = said.scrollHeight;
  }

  /** @param {Error} error */
  const report = (error) => fill(trouble, error.message);

  async function refresh() {
    const { lines } = await server.ask({ type: "chat", table });
    fill(said);
    lines.forEach(add);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = field.value;
    if (!text.trim()) return;
    field.value = "";
    fill(trouble);
    server.ask({ type: "say", table, text }).catch((error) => {
      field.value ||= text;
      report(error);
    });
  }

  /** The sheet makes way, so that the reaction is seen at the board. @param {keyof typeof REACTIONS} reaction */
  function react(reaction) {
    closeSheet();
    return server.ask({ type: "say", table, reaction }).catch(tellError);
  }

  /** @param {boolean} mute_chat */
  function mute(mute_chat) {
    server.remember({ mute_chat });
    refresh().catch(report);
  }

  const reactions = Object.entries(REACTIONS).map(([key, label]) =>
    button(label, () => react(/** @type {keyof typeof REACTIONS} */ (key))),
  );
  const sheet = openSheet(say("chat.title"), [
    h(
      "div",
      { class: "chat fields" },
      said,
      h(
        "form",
        { class: "paste", onsubmit },
        field,
        h("button", { class: "button primary" }, say("chat.send")),
        trouble,
      ),
      h("div", { class: "reactions" }, ...reactions),
      toggle(say("chat.mute"), server.settings.mute_chat, mute, { about: say("chat.aboutMute") }),
    ),
  ]);
  document.querySelector(".play")?.classList.remove("unread");
  server.listen((news) => {
    if (news.type === "said" && news.table === table) add(news.line);
    if (news.type === "welcome") refresh().catch(report);
  }, whileOpen(sheet));
  refresh().catch(report);
}
