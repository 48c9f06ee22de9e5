/** Invitations that are out. The server keeps only a link's hash, so the tab that made it keeps the link. */
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Invitation} Invitation */

/** @param {number} id */
const key = (id) => `aceydeucey.invitation.${id}`;

/** @param {string} name @param {import("../protocol.js").GameOptions} setup @param {boolean} coach */
export async function invite(name, setup, coach) {
  const link = await server.ask({ type: "invite", name, setup, coach });
  server.me.name = name;
  sessionStorage.setItem(key(link.id), JSON.stringify(link));
  location.assign(`#/invite/${link.id}`);
}

/** @param {number} id @returns {import("./link.js").Link | null} */
export const linkOf = (id) => JSON.parse(sessionStorage.getItem(key(id)) ?? "null");

/** @returns {Promise<Invitation[]>} */
export const invitations = async () => (await server.ask({ type: "invitations" })).invitations;

/** @param {number} id */
export const withdraw = (id) => server.ask({ type: "withdraw", link: id });
