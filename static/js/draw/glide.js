// Numbers that glide to each new value, for a picture that changes with its settings rather than with a player.

import { closest } from "../dom.js";
import { same } from "../paths.js";
import { STILLNESS } from "../run/player.js";
import { blend } from "../run/timeline.js";

/** Whether the last edit was a drag. What a hand moves must not trail behind it. */
let isDragged = false;
addEventListener("pointermove", (event) => {
  isDragged ||= event.buttons > 0 && !closest(event, "button");
});
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    isDragged = false;
  });
}

export class Glide {
  /** @type {number[]} */
  #from = [];
  /** @type {number[]} */
  #to = [];
  #started = -Infinity;

  /** @param {number} milliseconds @param {() => void} redraw Called while there is further to go. */
  constructor(milliseconds, redraw) {
    this.milliseconds = milliseconds;
    this.redraw = redraw;
  }

  /** Where the numbers are now, on their way to `goal`. @param {number[]} goal */
  towards(goal) {
    if (!same(goal, this.#to)) {
      const glides = goal.length === this.#to.length && !STILLNESS.matches && !isDragged;
      [this.#from, this.#to, this.#started] = [this.#now(), goal, glides ? performance.now() : -Infinity];
    }
    const now = this.#now();
    if (now !== this.#to) this.redraw();
    return now;
  }

  #now() {
    const left = Math.max(0, 1 - (performance.now() - this.#started) / this.milliseconds);
    return blend(this.#from, this.#to, 1 - left ** 3);
  }
}
