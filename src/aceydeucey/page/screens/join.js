/** Where a link leads (`#/join/TOKEN`): an invitation, a pairing, or a seat that is moving. Looking uses nothing up. */

import { keepFromLink } from "../dice/notes.js";
import { button, fill, h, linkButton, problem } from "../dom.js";
import { textField, toggle } from "../fields.js";
import { randomHex } from "../hex.js";
import { say } from "../labels/say.js";
import { showAgain } from "../pages.js";
import { entryScreen } from "../share/entry.js";
import { followLink, lookAtLink } from "../transport/http.js";
import { Refusal } from "../transport/refusal.js";

/** @typedef {import("../protocol.js").LinkPreview} Look */

const LONGEST_NAME = 40;

/** A claim lets this tab try again when the answer to its first try was lost. @param {string} token */
const claimKey = (token) => `aceydeucey.claim.${token}`;

/** Go in, and leave the token out of the history. @param {number | null} table */
const enter = (table) => location.replace(table ? `#/game/${table}` : "#/");

const opening = () => entryScreen(say("share.openingTheBoard"));
const home = () => linkButton(say("share.goToTheBoard"), "#/");

/** @param {string} token @param {{name?: string, coach?: boolean}} [answers] */
async function use(token, answers) {
  const claim = sessionStorage.getItem(claimKey(token)) ?? randomHex();
  sessionStorage.setItem(claimKey(token), claim);
  const { table } = await followLink({ token, claim, ...answers });
  sessionStorage.removeItem(claimKey(token));
  enter(table);
}

/** @param {string} token @returns {Promise<Look | undefined>} nothing if the link turns out to be used by this tab */
const lookAt = (token) =>
  lookAtLink({ token }).catch((error) => {
    if (error.kind === "not-found" && sessionStorage.getItem(claimKey(token))) return use(token).then(() => undefined);
    throw error;
  });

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

/** @param {string} token @param {Look} look */
function invitation(token, { host, terms, rules, coach, name }) {
  const answers = { name, coach: false };
  const help = coach ? say("share.wouldAllowThemThey", { host }) : say("share.theyStayOffUnless", { host });
  const field = textField(say("common.yourName"), name, LONGEST_NAME, (text) => Object.assign(answers, { name: text }));
  const sit = async () => {
    if (!answers.name.trim()) throw new Error(say("share.giveNameKnowsWho", { host }));
    await use(token, answers);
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

/** @param {string} token @param {Look} look */
async function offer(token, look) {
  const { kind, state, table, host, terms, warning } = look;
  if (state === "yours") {
    const [title, text] =
      kind === "invitation"
        ? [say("share.yourOwnInvitation"), say("share.sendLinkYourFriend")]
        : [say("share.yourSeatAlreadyHere"), say("share.openLinkDeviceYou")];
    return entryScreen(title, h("p", {}, text), home());
  }
  if (state === "done" || (kind === "pairing" && !warning)) {
    // Using the command's link spends it, but a browser that is in gets in whatever happens.
    if (state === "done") await use(token).catch(() => enter(table));
    else await use(token);
    return opening();
  }
  if (kind === "invitation") return invitation(token, look);
  const caution = warning && h("p", { class: "problem" }, warning);
  if (kind === "pairing")
    return entryScreen(
      say("share.pairThisDevice"),
      caution,
      form(say("share.pairIt"), () => use(token)),
      home(),
    );
  keepFromLink(table, location.hash.split("/")[3] ?? "");
  return entryScreen(
    say("share.yourGameWith", { host }),
    h("p", { class: "lead" }, terms),
    h("p", {}, say("share.yourSeatMovesDevice")),
    caution,
    form(say("share.playHere"), () => use(token)),
  );
}

/** @param {string} token */
export async function screen(token) {
  try {
    const look = await lookAt(token);
    return look ? await offer(token, look) : opening();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const why = h("p", {}, error.message);
    if (error.kind === "not-found" || error.kind === "invalid")
      return entryScreen(say("share.linkDoesNotWork"), why, home());
    return entryScreen(say("share.boardCannotOpenYet"), why, button(say("common.tryAgain"), showAgain, "primary big"));
  }
}
