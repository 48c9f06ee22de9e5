/** What a link offers, or why it does not work. */

import { keepFromLink } from "../dice/notes.js";
import { button, fill, h, linkButton, problem } from "../dom.js";
import { textField, toggle } from "../fields.js";
import { say } from "../labels/say.js";
import { showAgain } from "../pages.js";
import { entryScreen } from "./entry.js";

/** @typedef {import("../protocol.js").LinkPreview} Look */
/** @typedef {(answers?: {name: string, coach: boolean}) => Promise<void>} Use */

const LONGEST_NAME = 40;

const home = () => linkButton(say("share.goToTheBoard"), "#/");

/** @param {string} label @param {() => Promise<void>} act @param {import("../dom.js").Child[]} fields */
function form(label, act, ...fields) {
  const trouble = problem();
  const submit = h("button", { class: "button primary big" }, label);
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await act().catch((error) => {
      fill(trouble, error.message);
      submit.disabled = false;
    });
  }
  return h("form", { class: "fields", onsubmit }, ...fields, trouble, submit);
}

/** @param {Look} look @param {Use} use */
function invitation({ host, terms, rules, coach, name }, use) {
  const answers = { name, coach: false };
  const help = coach ? say("share.wouldAllowThemThey", { host }) : say("share.theyStayOffUnless", { host });
  const field = textField(say("common.yourName"), name, LONGEST_NAME, (text) => Object.assign(answers, { name: text }));
  const sit = async () => {
    if (!answers.name.trim()) throw new Error(say("share.giveNameKnowsWho", { host }));
    await use(answers);
  };
  return entryScreen(
    say("share.invitesYouAceyDeuceyHost", { host }),
    h("p", { class: "lead" }, terms),
    h("dl", { class: "terms-of-play" }, ...rules.flatMap(({ name, text }) => [h("dt", {}, name), h("dd", {}, text)])),
    form(
      say("share.sitDown"),
      sit,
      field,
      toggle(say("common.allowHintsTutor"), false, (on) => Object.assign(answers, { coach: on }), { about: help }),
    ),
    h("p", { class: "about" }, say("share.noAccountNeededBrowser")),
  );
}

/** @param {Look} look @param {Use} use */
export function offer(look, use) {
  const { kind, state, table, host, terms, warning } = look;
  if (state === "yours") {
    const [title, text] =
      kind === "invitation"
        ? [say("share.yourOwnInvitation"), say("share.sendLinkYourFriend")]
        : [say("share.yourSeatAlreadyHere"), say("share.openLinkDeviceYou")];
    return entryScreen(title, h("p", {}, text), home());
  }
  if (kind === "invitation") return invitation(look, use);
  const caution = warning && h("p", { class: "problem" }, warning);
  if (kind === "pairing")
    return entryScreen(say("share.pairThisDevice"), caution, form(say("share.pairIt"), use), home());
  keepFromLink(table, location.hash.split("/")[3] ?? "");
  return entryScreen(
    say("share.yourGameWith", { host }),
    h("p", { class: "lead" }, terms),
    h("p", {}, say("share.yourSeatMovesDevice")),
    caution,
    form(say("share.playHere"), use),
  );
}

/** @param {import("../transport/refusal.js").Refusal} refusal */
export function refused({ kind, message }) {
  const why = h("p", {}, message);
  if (kind === "not-found" || kind === "invalid") return entryScreen(say("share.linkDoesNotWork"), why, home());
  return entryScreen(say("share.boardCannotOpenYet"), why, button(say("common.tryAgain"), showAgain, "primary big"));
}
