/** The server keeps only a link's hash, so a tab keeps each link that it was given, to be shown it again. */
import { server } from "../server.js";

/** @param {import("../protocol.js").PairDevice | import("../protocol.js").MoveSeat | import("../protocol.js").LinkFriendsSeat} request */
export async function linkFor(request) {
  const key = `aceydeucey.link.1.${JSON.stringify(request)}`;
  const link = await server.ask({ ...request, have: sessionStorage.getItem(key) ?? "" });
  sessionStorage.setItem(key, link.url.split("/").pop() ?? "");
  return link;
}
