// Numbers that glide to each new value, for a picture that changes with its settings rather than with a player.

import { same } from "../paths.js";
import { blend } from "../run/timeline.js";

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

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
      const glides = goal.length === this.#to.length && !STILLNESS.matches;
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
