// Plays the game on show to its end from inside the page, which is far quicker than a driver's taps.
(async () => {
  const find = (selector) => document.querySelector(selector);
  const press = (element, key) => element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  for (let phase; phase !== "over"; await new Promise((later) => setTimeout(later, 5))) {
    phase = find(".play").dataset.phase;
    if (phase === "move") {
      find(".place[data-movable=true]").focus();
      press(document.activeElement, "Enter");
    } else if (phase === "name") find(".picker button").click();
    else if (phase === "throw" || phase === "done") find(".lane .primary").click();
    else if (phase !== "over") press(document.body, "Escape"); // skips an animation
  }
})();
