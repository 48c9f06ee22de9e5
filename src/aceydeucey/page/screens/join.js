/** Where a link leads (`#/join/TOKEN`): an invitation, a pairing, or a seat that is moving. Looking uses nothing up. */

import { randomHex } from "../hex.js";
import { followLink, lookAtLink } from "../transport/http.js";
import { Refusal } from "../transport/refusal.js";

/** @typedef {import("../protocol.js").LinkPreview} Look */

/** A claim lets this tab try again when the answer to its first try was lost. @param {string} token */
const claimKey = (token) => `aceydeucey.claim.${token}`;

/** Go in, and leave the token out of the history. @param {number | null} table */
const enter = (table) => location.replace(table ? `#/game/${table}` : "#/");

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

const offers = () => import("../share/offers.js");

/** Returns no screen for a link that asks nothing, as the command's does. @param {string} token */
export async function screen(token) {
  try {
    const look = await lookAt(token);
    if (!look) return;
    const { kind, state, table, warning } = look;
    // Using the command's link spends it, but a browser that is in gets in whatever happens.
    if (state === "done") await use(token).catch(() => enter(table));
    else if (state !== "yours" && kind === "pairing" && !warning) await use(token);
    else return (await offers()).offer(look, (answers) => use(token, answers));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return (await offers()).refused(error);
  }
}
