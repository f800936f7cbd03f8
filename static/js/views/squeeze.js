// One digit on its way through an autoencoder: cut into strips, squeezed into a code, and rebuilt.

import { assign } from "../dom.js";
import { FULL, SIDE } from "../draw/digit.js";
import { Surface } from "../draw/surface.js";
import { fixed } from "../format.js";
import { CoderView, DigitPicker } from "./coder.js";

/** @import { Json } from "../types.js" */

/** Of each unit's links, only the strongest are drawn. */
const LINKS_DRAWN = 6;

class Squeeze extends CoderView {
  #surface = new Surface(() => this.refresh());
  #picker = new DigitPicker(this);

  /** @override */
  build() {
    this.append(this.#surface.element, this.#picker.element);
  }

  /** @override @param {Json} answer */
  show({ samples, model }) {
    const sample = samples[this.scene.view.digit] ?? samples[0];
    const surface = this.#surface;
    this.#picker.show(samples, sample);
    assign(surface.canvas, {
      "aria-label": `A ${sample.label}, squeezed into ${sample.code.length} numbers and rebuilt`,
    });
    if (!surface.clear()) return;
    if (model.hidden.length === 1) this.#drawLinks(model.weights, sample.code.length);
    this.#drawEnd(sample.given, -1, "ink");
    this.#drawEnd(sample.network, 1, "accent");
    this.#drawCode(sample.code);
  }

  /** Each end's strips stand in one column, with a gap between strips. */
  get #layout() {
    const { em, width, height } = this.#surface;
    const [top, tall] = [2 * em, height - 2.3 * em];
    const cell = tall / (SIDE * SIDE + (SIDE - 1) * 0.7);
    return {
      top,
      tall,
      cell,
      column: (/** @type {number} */ side) => width * (0.5 + 0.195 * side),
      pixelTop: (/** @type {number} */ pixel) => top + cell * (pixel + 0.7 * Math.floor(pixel / SIDE)),
      unitPitch: (/** @type {number} */ size) => Math.min(2.6 * em, (0.85 * tall) / size),
    };
  }

  /** @param {number} unit @param {number} size */
  #unitHeight(unit, size) {
    const { top, tall, unitPitch } = this.#layout;
    return top + tall / 2 + unitPitch(size) * (unit - (size - 1) / 2);
  }

  /** @param {number[]} weights @param {number} size */
  #drawLinks(weights, size) {
    const surface = this.#surface;
    const { cell, column, pixelTop } = this.#layout;
    const pixels = Array.from({ length: SIDE * SIDE }, (_, pixel) => pixel);
    const encoder = size * (pixels.length + 1);
    for (let unit = 0; unit < size; unit++) {
      for (const side of [-1, 1]) {
        const weightOf = (/** @type {number} */ pixel) =>
          weights[side < 0 ? unit * (pixels.length + 1) + 1 + pixel : encoder + pixel * (size + 1) + 1 + unit];
        const strongest = pixels.toSorted((a, b) => Math.abs(weightOf(b)) - Math.abs(weightOf(a)));
        for (const pixel of strongest.slice(0, LINKS_DRAWN)) {
          const ends = [
            [column(side), pixelTop(pixel) + cell / 2],
            [column(0), this.#unitHeight(unit, size)],
          ];
          const strength = Math.abs(weightOf(pixel) / weightOf(strongest[0])) ** 3 || 0;
          surface
            .trace(ends)
            .stroke(weightOf(pixel) > 0 ? "positive" : "negative", 0.05 + 0.1 * strength, [], 0.12 + 0.3 * strength);
        }
      }
    }
  }

  /** An image in strips, with a thread from each strip to its place in the column. @param {number[]} pixels @param {number} side @param {string} ink */
  #drawEnd(pixels, side, ink) {
    const surface = this.#surface;
    const { em, width } = surface;
    const { top, tall, cell, column, pixelTop } = this.#layout;
    const size = Math.min((0.225 * width) / SIDE, tall / 12);
    const [left, wide] = [side < 0 ? 1 : width - SIDE * size - 1, Math.min(1.5 * em, width / 30)];
    const columnLeft = column(side) - wide / 2;
    for (let strip = 0; strip < SIDE; strip++) {
      const up = top + tall / 2 + size * (1.12 * (strip - SIDE / 2) + 0.06);
      const row = { left, top: up, width: SIDE * size, height: size };
      const stood = { left: columnLeft, top: pixelTop(strip * SIDE), width: wide, height: SIDE * cell };
      const [from, to] = side < 0 ? [left + row.width, columnLeft] : [left, columnLeft + wide];
      surface
        .trace([
          [from, up],
          [to, stood.top],
          [to, stood.top + stood.height],
          [from, up + size],
        ])
        .fill("faint", 0.3);
      for (const box of [row, stood]) {
        surface.rectangle(box);
        surface.fill("surface");
        surface.stroke("faint", 0.08);
      }
      for (let place = 0; place < SIDE; place++) {
        const shade = Math.max(0, Math.min(1, pixels[strip * SIDE + place] / FULL));
        surface.rectangle({ ...row, left: left + place * size, width: size });
        surface.pen.rect(columnLeft, stood.top + place * cell, wide, cell);
        surface.fill(ink, shade);
      }
    }
    surface.label(side < 0 ? "The digit" : "Rebuilt", left + (SIDE * size) / 2, top + tall / 2 - 4.5 * size - em, {
      ink: "ink",
    });
    surface.label(`${pixels.length} ${side < 0 ? "inputs" : "outputs"}`, column(side), 0.8 * em, { ink: "ink" });
  }

  /** @param {number[]} code */
  #drawCode(code) {
    const surface = this.#surface;
    const { em } = surface;
    const pitch = this.#layout.unitPitch(code.length);
    const [middle, hasRoom] = [surface.width / 2, pitch > 1.3 * em];
    const width = hasRoom ? 3.6 * em : 2 * em;
    for (const [unit, value] of code.entries()) {
      const up = this.#unitHeight(unit, code.length);
      surface.rectangle({ left: middle - width / 2, top: up - 0.45 * pitch, width, height: 0.9 * pitch }, pitch / 2);
      surface.fill("surface");
      surface.fill(value > 0 ? "positive" : "negative", Math.min(1, Math.abs(value)) * (hasRoom ? 0.55 : 1));
      surface.stroke("muted", 0.07);
      if (hasRoom) surface.label(fixed(value), middle, up, { ink: "ink" });
    }
    surface.label("The code", middle, this.#unitHeight(-0.5, code.length) - em, { ink: "ink", halo: true });
  }
}

customElements.define("sx-squeeze", Squeeze);
