/** Mouse, pen and touch: a press becomes a tap, a hold or a drag. */

/** How far a press may wander, in pixels, and still be a tap. */
const SLOP = 9;
const HOLD_MS = 420;
const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

/** @param {import("./board.js").Board} board @param {SVGSVGElement} surface */
export function listenToPointer(board, surface) {
  /** @type {{place: number, x: number, y: number, own: boolean, timer: number} | null} */
  let press = null;

  /** @param {MouseEvent} event */
  function locate(event) {
    const dot = new DOMPoint(event.clientX, event.clientY).matrixTransform(surface.getScreenCTM()?.inverse());
    return { dot, place: board.placeAt(dot) };
  }

  function endPress() {
    clearTimeout(press?.timer);
    press = null;
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || !board.state.open || ![MAIN_BUTTON, RIGHT_BUTTON].includes(event.button)) return;
    const { place } = locate(event);
    if (place === null) return board.setGrip({ chosen: null });
    const { chosen } = board.grip;
    if (chosen !== null && (chosen === place || board.canLand(chosen, place))) return board.activate(place);
    const own = board.canLift(place);
    if (event.button === RIGHT_BUTTON || event.shiftKey) return own && board.emit({ kind: "alike", from: place });
    const timer = own ? setTimeout(() => board.setGrip({ held: true }), HOLD_MS) : 0;
    press = { place, x: event.clientX, y: event.clientY, own, timer };
    surface.setPointerCapture(event.pointerId);
    if (own) board.setGrip({ chosen: place });
  });

  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const { dot, place } = locate(event);
    if (!press) {
      if (event.pointerType === "mouse") board.setGrip({ hovered: place, over: place });
      return;
    }
    const wandered = Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP;
    if (press.own && (wandered || board.grip.carrying)) {
      clearTimeout(press.timer);
      board.setGrip({ chosen: press.place, carrying: true, held: false, over: place });
      board.carry(press.place, dot);
    }
  });

  surface.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const { place: from, own } = press;
    const { place: to } = locate(event);
    const { carrying, held } = board.grip;
    endPress();
    if (carrying && to !== from) return to === null ? board.letGo() : board.emit({ kind: "move", from, to });
    if (held && board.state.alike.has(from)) return board.emit({ kind: "alike", from });
    if (held && board.state.landings.has(from)) return board.setGrip({ held: false });
    if (own) board.letGo();
    board.activate(from);
  });

  surface.addEventListener("pointercancel", () => {
    endPress();
    board.letGo();
  });
  surface.addEventListener("pointerleave", () => board.setGrip({ hovered: null, over: null }));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}
