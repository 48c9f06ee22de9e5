/** Invitations that are out. The server keeps only a link's hash, so the tab that made it keeps the link. */
import { server } from "../server.js";

/** @typedef {import("../protocol.js").Invitation} Invitation */

/** @param {number} id */
const key = (id) => `aceydeucey.invitation.${id}`;

/** @param {{name: string, to: string, coach: boolean}} host @param {import("../protocol.js").GameOptions} setup */
export async function invite(host, setup) {
  const link = await server.ask({ type: "invite", ...host, setup });
  server.me.name = host.name;
  sessionStorage.setItem(key(link.id), JSON.stringify(link));
  location.assign(`#/invite/${link.id}`);
}

/** @param {number} id @returns {import("./link.js").Link | null} */
export const linkOf = (id) => JSON.parse(sessionStorage.getItem(key(id)) ?? "null");

/** @returns {Promise<Invitation[]>} */
export const invitations = async () => (await server.ask({ type: "invitations" })).invitations;

/** @param {number} id */
export const withdraw = (id) => server.ask({ type: "withdraw", link: id });
