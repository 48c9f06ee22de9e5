/** Which host the page came from, and where its files are. */

/** The static site's version. A server's page has none. */
export const siteVersion = document.querySelector("meta[name=site]")?.getAttribute("content") ?? "";

/** Whether the application runs in this browser, with no server behind it. */
export const onSite = Boolean(siteVersion);

/** @param {string} path within page/ */
export const asset = (path) => new URL(path, import.meta.url).href;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
