/** What the page itself keeps. None of it is a game, so it may be lost or refused. */

/** Copies of the site that share an origin share no storage. */
export const storageName = `aceydeucey ${new URL(".", location.href).pathname}`;

/** The 1 is the version of what is kept. @param {string} name */
const keyOf = (name) => `${storageName} ${name} 1`;

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {}
}
