/** Fetches the rest of a server's page while it can be had, so that every screen opens when the server is down. */
import { h, loadStyles } from "./dom.js";
import { asset } from "./host.js";
import { server } from "./server.js";

const AFTER_MS = 3000;

/** @param {string} path @returns {Promise<unknown>} */
function preload(path) {
  if (path.endsWith(".css")) return loadStyles(path.slice("css/".length, -".css".length), "not all");
  if (!path.endsWith(".js")) return fetch(asset(path)).then((response) => response.blob());
  return new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "modulepreload", href: asset(path), onload, onerror })),
  );
}

async function preloadAll() {
  /** @type {string[]} */
  const paths = await (await fetch(asset("files.json"))).json();
  await Promise.all(paths.filter((path) => !document.querySelector(`link[href$="/${path}"]`)).map(preload));
}

/** A browser never tries a module again that has once failed to load, so then only a reload helps. */
export function preloadWhenIdle() {
  let state = "wanted";
  let interrupted = false;
  async function attempt() {
    state = await preloadAll().then(
      () => "done",
      () => "failed",
    );
    if (state === "failed" && interrupted && server.connected) location.reload();
  }
  server.listen(({ type }) => {
    if (type === "lost" && state !== "done") interrupted = true;
    if (type !== "welcome" || state === "done" || state === "busy") return;
    if (state === "failed" && interrupted) return location.reload();
    state = "busy";
    setTimeout(attempt, AFTER_MS);
  });
}
