/** The parts of the playing screen that only a game needs. */

import { Adviser } from "../coach/adviser.js";
import { drawCaptions } from "./captions.js";
import { Controls } from "./controls.js";
import { Keypad } from "./keypad.js";
import { Questions } from "./questions.js";

export class GameParts {
  #controls = new Controls(this);

  /** @param {import("./screen.js").PlayScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.questions = new Questions(this);
    this.keypad = new Keypad(this.questions, screen.board);
    this.adviser = new Adviser(screen, this.questions);
    screen.game.heldBack = (action) => this.adviser.holds(action);
    screen.panels.coach.after(this.adviser.element);
  }

  /** @param {import("../protocol.js").Scene} scene */
  draw(scene) {
    drawCaptions(this.screen, scene, !this.adviser.namesDoubles);
    this.#controls.draw();
    this.questions.draw();
  }
}
