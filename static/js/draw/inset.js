// On a phone the controls lie below the picture. While a picture that has been scrolled away changes, a small copy
// of it shows at the top of the screen.

import { html } from "../dom.js";

/** @import { Box } from "./surface.js" */

const PIXELS = 360;
const LINGER_MILLISECONDS = 2500;

export class Inset {
  #copy = html("canvas", { class: "inset", "aria-hidden": "true", width: PIXELS, height: PIXELS });
  #isAway = false;
  #timer = 0;

  /** @param {HTMLCanvasElement} original */
  constructor(original) {
    this.original = original;
    const watch = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      for (const { intersectionRatio, boundingClientRect } of entries)
        this.#isAway = intersectionRatio < 0.4 && boundingClientRect.top < 0;
      if (!this.#isAway) this.#copy.remove();
    };
    new IntersectionObserver(watch, { threshold: [0, 0.4] }).observe(original);
  }

  /** @param {Box} box The part to copy. */
  show({ left, top, width }) {
    if (!this.#isAway) return;
    const [x, y, side] = [left, top, width].map((length) => length * devicePixelRatio);
    this.#copy.getContext("2d")?.drawImage(this.original, x, y, side, side, 0, 0, PIXELS, PIXELS);
    if (!this.#copy.isConnected) document.body.append(this.#copy);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#copy.remove(), LINGER_MILLISECONDS);
  }
}
