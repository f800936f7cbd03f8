// A pad to draw `view.drawing` on, beside its code and what the autoencoder makes of it.

import { assign, html, write } from "../dom.js";
import { digitCanvas, FULL, figure, paintDigit, SIDE } from "../draw/digit.js";
import { ARROWS } from "../draw/grips.js";
import { fixed } from "../format.js";
import { CoderView } from "./coder.js";

/** @import { Json, Pair, Shot } from "../types.js" */

const BLANK = Array.from({ length: SIDE * SIDE }, () => 0);
/** In pixels of the image: about the thickness of the strokes in the training digits. */
const BRUSH = 1.1;

/** @param {Json | undefined} view @returns {number[]} */
const drawingIn = (view) => (Array.isArray(view?.drawing) ? view.drawing : BLANK);

class Sketch extends CoderView {
  #drawing = digitCanvas("Your drawing");
  #pad = html("div", { class: "pad", tabindex: 0, role: "application", "data-arrows": true }, this.#drawing);
  #code = html("div", { class: "code", role: "img" });
  #rebuilt = digitCanvas("Your drawing, rebuilt");
  #change = html("b", { "data-answer": true });
  /** Where the pointer or the keyboard's cursor last was, in pixels of the image. @type {Pair} */
  #last = [3, 3];

  /** @override */
  build() {
    const clear = html("button", {}, "Clear");
    assign(this.#pad, { "aria-label": "Drawing pad. The arrow keys move, and Enter inks or wipes a pixel." });
    this.append(
      figure("Draw here", this.#pad, clear),
      figure("Code", this.#code),
      figure(
        "Rebuilt",
        html("div", { "data-answer": true }, this.#rebuilt),
        html("p", { class: "change" }, "RMS change ", this.#change),
      ),
    );
    clear.addEventListener("click", () => this.scene.change({ "view.drawing": BLANK }));
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.#pad.addEventListener(type, (event) => event.buttons && this.#stroke(event));
    }
    this.#pad.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {PointerEvent} event */
  #stroke({ type, clientX, clientY }) {
    const { left, top, width } = this.#pad.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((offset) => (SIDE * offset) / width - 0.5);
    const [fromX, fromY] = type === "pointerdown" ? [x, y] : this.#last;
    const [runX, runY] = [x - fromX, y - fromY];
    const inked = drawingIn(this.scene.wanted.view).map((value, pixel) => {
      const [offX, offY] = [(pixel % SIDE) - fromX, Math.floor(pixel / SIDE) - fromY];
      const along = Math.max(0, Math.min(1, (offX * runX + offY * runY) / (runX ** 2 + runY ** 2) || 0));
      const distance = Math.hypot(offX - along * runX, offY - along * runY);
      return Math.max(value, Math.round(FULL * Math.min(1, 1.5 * (BRUSH - distance))));
    });
    this.#last = [x, y];
    this.scene.change({ "view.drawing": inked });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = ARROWS[event.key];
    if (move) event.preventDefault();
    const [x, y] = this.#last.map((place, axis) =>
      Math.max(0, Math.min(SIDE - 1, Math.round(place) + Math.sign(move?.[axis] ?? 0))),
    );
    this.#last = [x, y];
    assign(this.#pad, { style: `--x: ${x}; --y: ${y}` });
    if (event.key !== "Enter") return;
    const drawing = drawingIn(this.scene.wanted.view);
    this.scene.change({ "view.drawing": drawing.with(y * SIDE + x, drawing[y * SIDE + x] > FULL / 2 ? 0 : FULL) });
  }

  /** @override */
  get question() {
    return { x: [drawingIn(this.scene.view)] };
  }

  /** @override @type {CoderView["ask"]} */
  async ask({ model, x }, send) {
    const replies = await Promise.all(["encode", "denoise"].map((route) => send(route, { model, x })));
    return Object.assign({}, ...replies);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const drawing = drawingIn(this.scene.wanted.view);
    if (this.changed("drawing", drawing)) paintDigit(this.#drawing, drawing);
    super.draw(shot);
  }

  /** @override @param {Json} answer */
  show({ codes: [code], x: [pixels], change: [change] }) {
    paintDigit(this.#rebuilt, pixels, "accent");
    write(this.#change, fixed(change));
    assign(this.#code, {
      "aria-label": `The code: ${code.map((/** @type {number} */ value) => fixed(value)).join(", ")}`,
    });
    const bar = (/** @type {number} */ value) =>
      html("i", { class: value < 0 && "negative", style: `scale: ${value} 1` });
    this.#code.replaceChildren(...code.map(bar));
  }
}

customElements.define("sx-sketch", Sketch);
