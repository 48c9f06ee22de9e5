/**
 * Nothing that appears under a finger takes a tap that was meant for what was there before. A shield, which
 * cannot be seen, takes it instead: over the spot of the last tap if that has changed, and over what comes unasked.
 */
import { h } from "./dom.js";

/** Longer than the gap in a double tap, and shorter than it takes to read something new and choose it. */
const SHIELD_MS = 400;
const CONTROLS = "button, a, input, select, textarea, label, summary";

/** What a tap on an element would do, in words that survive its being drawn again. @param {Element | null} element */
function meaning(element) {
  const control = element?.closest(CONTROLS);
  if (control) return [control.getAttribute("href"), control.id, control.ariaLabel ?? control.textContent].join();
  return element?.matches("dialog") ? "backdrop" : element?.closest(".surface")?.getAttribute("data-moment");
}

/** Keep taps off a card, a button or a notice for a moment. @template {HTMLElement} T @param {T} element */
export function shielded(element) {
  const shield = element.appendChild(h("span", { class: "shield", onclick: (event) => event.stopPropagation() }));
  setTimeout(() => shield.remove(), SHIELD_MS);
  return element;
}

export function guardTaps() {
  // A popover lies above a modal dialog, and must be inside it not to be inert.
  const shield = h("span", { class: "shield spot", popover: "manual" });
  const watcher = new MutationObserver(check);
  let tap = { x: 0, y: 0, meant: meaning(null) };
  let raised = false;
  let timer = 0;

  function check() {
    const host = document.querySelector("dialog[open]") ?? document.body;
    if (raised ? shield.parentNode === host : meaning(document.elementFromPoint(tap.x, tap.y)) === tap.meant) return;
    raised = true;
    Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    host.appendChild(shield).showPopover();
  }

  function lower() {
    watcher.disconnect();
    clearTimeout(timer);
    shield.remove();
    raised = shield.inert = false;
  }

  /** @param {PointerEvent} event */
  function watch({ clientX: x, clientY: y }) {
    lower();
    tap = { x, y, meant: meaning(document.elementFromPoint(x, y)) };
    watcher.observe(document.body, { childList: true, subtree: true, attributes: true });
  }

  let stray = false;
  /** @param {PointerEvent} event */
  function press(event) {
    stray = event.target === shield;
    if (!stray) return watch(event);
    // It stays until the finger lifts, or the click would fall on what is beneath.
    clearTimeout(timer);
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!raised) watch(event);
    clearTimeout(timer);
    timer = setTimeout(lower, stray ? SHIELD_MS / 2 : SHIELD_MS);
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", release, { capture: true });
  addEventListener("pointercancel", lower, { capture: true });
}
