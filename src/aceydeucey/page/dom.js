/** Building elements. Text only ever goes in as text nodes, so nothing that is typed can become markup. */
import { asset } from "./host.js";

import { say } from "./labels/say-first.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

const RETRY_MS = 2000;
const DOUBLE_TAP_MS = 500;
const PROSE = "p, h1, h2, h3, li, dd, figcaption";

/**
 * A button that starts something returns a promise, and so acts once: it is deaf until that has settled and a double
 * tap is over. It is not `disabled`, which would cost it the keyboard's focus.
 * @param {Element} control @param {(event: Event) => unknown} press @returns {(event: Event) => void}
 */
function once(control, press) {
  let acting = false;
  /** @param {boolean} now */
  const setActing = (now) => {
    acting = now;
    control.ariaDisabled = now ? "true" : null;
  };
  return (event) => {
    if (acting) return event.preventDefault();
    const work = press(event);
    if (!(work instanceof Promise)) return;
    setActing(true);
    const tapOver = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
    work.finally(() => tapOver.then(() => setActing(false)));
  };
}

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.replace(/^on/, ""), name === "onclick" ? once(element, value) : value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A browser would break a line at the hyphen of a throw such as 6-6. @param {Child} child @returns {Child[]} */
const withWholeThrows = (child) =>
  typeof child === "string"
    ? child.split(/\b([1-6]-[1-6])\b/).map((part, index) => (index % 2 ? h("span", { class: "move" }, part) : part))
    : [child];

/**
 * Replace an element's children, leaving out the ones that are not there.
 * @template {Element} T
 * @param {T} element @param {Child[]} children
 */
export function fill(element, ...children) {
  const parts = element.matches(PROSE) ? children.flatMap(withWholeThrows) : children;
  element.replaceChildren(.../** @type {(Node | string)[]} */ (parts.filter(Boolean)));
  return element;
}

/** @param {string} name one of the symbols in icons.svg */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/** Put the symbols into the page, since a browser fetches a file again for each icon. `fetch` cannot parse one. */
export function loadIcons() {
  const request = new XMLHttpRequest();
  request.open("GET", asset("icons.svg"));
  request.onerror = () => setTimeout(loadIcons, RETRY_MS);
  request.onload = () => {
    const symbols = [...(request.responseXML?.querySelectorAll("symbol") ?? [])];
    for (const symbol of symbols) symbol.id = `icon-${symbol.id}`;
    document.body.append(svg("svg", { display: "none" }, ...symbols));
  };
  request.send();
}

/** Text for screen readers alone. @param {string} text */
export const unseen = (text) => h("span", { class: "unseen" }, text);

/** `doubles-again` as "Doubles again". @param {string} name */
export const titled = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");

/** It reads 100 only if it is certain, and 0 only if it is impossible. @param {number} chance */
export function hundredths(chance, digits = 1) {
  const margin = Math.min(chance, 1 - chance);
  const step = 10 ** -digits;
  if (margin <= 1e-7 || 100 * margin > step / 2) return (100 * chance).toFixed(digits);
  return chance < 0.5 ? `<${step.toFixed(digits)}` : `>${(100 - step).toFixed(digits)}`;
}

/** @param {number} chance */
export const percent = (chance, digits = 1) => `${hundredths(chance, digits)}%`;

/** @param {number} value @param {number} digits */
export function signed(value, digits) {
  const size = Math.abs(value).toFixed(digits);
  return `${Number(size) ? (value < 0 ? "−" : "+") : ""}${size}`;
}

/** The application writes a hyphen before a negative number, as a terminal needs. @param {string} text */
export const withMinus = (text) => text.replace(/(?<=^|[\s(])-(?=\d)/g, "−");

/** @param {string} time in ISO's form */
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draw an element's children afresh only when `key` has changed, so that focus and animations survive.
 * @param {Element} element @param {unknown} key @param {() => Child[]} children
 */
export function redraw(element, key, children) {
  const text = JSON.stringify(key);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  fill(element, ...children());
}

/** @param {string} label @param {() => void} onclick @param {string} [kind] @param {Attributes} [more] */
export const button = (label, onclick, kind = "", more = {}) =>
  h("button", { class: `button ${kind}`, onclick, ...more }, label);

/** @param {string} label @param {string} symbol @param {() => void} onclick */
export const iconButton = (label, symbol, onclick, kind = "") =>
  h("button", { class: `button ${kind}`, onclick }, icon(symbol), label);

/** A button that shows only its icon. @param {string} label @param {string} symbol @param {() => void} [onclick] */
export const squareButton = (label, symbol, onclick, kind = "quiet") =>
  h("button", { class: `button square ${kind}`, "aria-label": label, onclick }, icon(symbol));

/** @param {string} label @param {string} href */
export const linkButton = (label, href, kind = "") => h("a", { class: `button ${kind}`, href }, label);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** A download that fails, of a module too, is a TypeError in each browser's own words. @param {unknown} error */
export function reasonFor(error) {
  const { message } = /** @type {Error} */ (error);
  const lost = error instanceof TypeError && /fetch|network|load failed|import/i.test(message);
  return lost ? say("transport.unreachable") : message;
}

/** @param {unknown} [error] without it, a place in which one will be told */
export const problem = (error) => h("p", { class: "problem", role: "alert" }, Boolean(error) && reasonFor(error));

/** @param {Child[]} titles of the columns, if they have any @param {(Child | Child[])[][]} rows each led by its own title */
export function table(titles, rows, kind = "") {
  const head = titles.map((title) => (title ? h("th", { scope: "col" }, title) : h("td")));
  const body = rows.map(([title, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, ...[title].flat()), ...cells.map((cell) => h("td", {}, ...[cell].flat()))),
  );
  return h("table", { class: kind }, head.length > 0 && h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...body));
}

/** @type {Record<string, {link: HTMLLinkElement, loaded: Promise<unknown>}>} */
const styles = {};

/** Load a style sheet that only some screens need. @param {string} name one in css/ @param {string} [media] `not all` only fetches it */
export function loadStyles(name, media = "all") {
  if (!styles[name]) {
    const link = h("link", { rel: "stylesheet", href: asset(`css/${name}.css`), media });
    const loaded = new Promise((done) => {
      link.onload = done;
      link.onerror = () => done(delete styles[name]);
    });
    styles[name] = { link: document.head.appendChild(link), loaded };
  }
  if (media === "all") styles[name].link.media = media;
  return styles[name].loaded;
}
