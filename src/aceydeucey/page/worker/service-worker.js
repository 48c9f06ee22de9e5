/**
 * Keeps one version of the site for use offline. A file is kept under the hash of its content, so a download that was
 * cut off goes on where it stopped, an update fetches only what has changed, and no file can stand in for another's.
 */

/** @typedef {{path: string, integrity: string}} SiteFile */

/** The build puts `BUILD` before this script. @type {{version: string, files: SiteFile[]}} */
// @ts-expect-error
const build = BUILD;
/** The page's types do not know a service worker's scope. @type {any} */
const worker = self;
/** @type {string} */
const scope = worker.registration.scope;
const CACHE = `aceydeucey ${new URL(scope).pathname} files 1`;
const PAGE = "index.html";
const AT_ONCE = 4;
/** A Web Worker does not inherit the page's policy, and a static host sends none. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const FILES = new Map(build.files.map((file) => [scope + file.path, file]));

/** @param {SiteFile} file */
const keyOf = ({ integrity }) => `${scope}kept/${encodeURIComponent(integrity)}`;

/** Some hosts add to a page, so it is known by its version and not by its hash. @param {SiteFile} file */
async function download({ path, integrity }) {
  const response = await (path === PAGE
    ? fetch(scope, { cache: "no-cache" })
    : fetch(scope + path, { integrity, cache: path.startsWith(build.version) ? "force-cache" : "no-cache" }).catch(() =>
        fetch(scope + path, { integrity, cache: "reload" }),
      ));
  const body = await response.blob();
  if (!response.ok || (path === PAGE && !(await body.text()).includes(build.version)))
    throw new Error(`${path} is not that of version ${build.version}`);
  const policy = path.endsWith(".js") && { "Content-Security-Policy": POLICY };
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "", ...policy } });
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const files = FILES.values();
  const keepSome = async () => {
    for (const file of files) if (!(await cache.match(keyOf(file)))) await cache.put(keyOf(file), await download(file));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepSome));
}

async function dropOlderFiles() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const [cache, wanted] = [await caches.open(CACHE), new Set(build.files.map(keyOf))];
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
}

/** @param {SiteFile} file */
async function answer(file) {
  const cache = await caches.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(keyOf(file));
  const response = kept ?? (await download(file));
  if (!kept) await cache?.put(keyOf(file), response.clone()).catch(() => {});
  return response;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim().then(dropOlderFiles));
/** The page sends a message only when the player takes an update. */
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = FILES.get(address === scope ? scope + PAGE : address);
  // If this version's page is gone from both the cache and the host, the host's newer one is shown.
  if (file) event.respondWith(answer(file).catch(() => fetch(event.request)));
};
