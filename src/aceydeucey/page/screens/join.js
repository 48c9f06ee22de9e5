/** Where a link leads (`#/join/TOKEN`): an invitation, a pairing, or a seat that is moving. Looking uses nothing up. */

import { keepFromLink } from "../dice/notes.js";
import { button, fill, h, linkButton, problem } from "../dom.js";
import { textField, toggle } from "../fields.js";
import { randomHex } from "../hex.js";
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

const opening = () => entryScreen("Opening the board…");
const home = () => linkButton("Go to the board", "#/");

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
  const help = coach
    ? `${host} would allow them. They are on only if you agree too.`
    : `They stay off unless ${host} agrees too.`;
  const field = textField("Your name", name, LONGEST_NAME, (text) => Object.assign(answers, { name: text }));
  const sit = async () => {
    if (!answers.name.trim()) throw new Error(`Give a name, so that ${host} knows who has come.`);
    await use(token, answers);
  };
  return entryScreen(
    `${host} invites you to Acey\u2011Deucey`,
    h("p", { class: "lead" }, terms),
    h("dl", { class: "terms-of-play" }, ...rules.flatMap(({ name, text }) => [h("dt", {}, name), h("dd", {}, text)])),
    form(
      "Sit down",
      sit,
      field,
      toggle("Allow hints and the tutor", false, (on) => Object.assign(answers, { coach: on }), { about: help }),
    ),
    h(
      "p",
      { class: "about" },
      "No account is needed: this browser keeps your seat. New to the game? There is a five-minute lesson inside.",
    ),
  );
}

/** @param {string} token @param {Look} look */
async function offer(token, look) {
  const { kind, state, table, host, terms, warning } = look;
  if (state === "yours") {
    const [title, text] =
      kind === "invitation"
        ? ["This is your own invitation", "Send the link to your friend. It is still unused."]
        : ["Your seat is already here", "Open this link on the device that you want to play on."];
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
      "Pair this device?",
      caution,
      form("Pair it", () => use(token)),
      home(),
    );
  keepFromLink(table, location.hash.split("/")[3] ?? "");
  return entryScreen(
    `Your game with ${host}`,
    h("p", { class: "lead" }, terms),
    h("p", {}, "Your seat moves to this device, and the other one gives it up."),
    caution,
    form("Play here", () => use(token)),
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
      return entryScreen("This link does not work", why, home());
    return entryScreen("The board cannot open yet", why, button("Try again", showAgain, "primary big"));
  }
}
