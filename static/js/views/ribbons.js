// One case's weighted sum. Each product is a ribbon, and the ribbons pile up against the threshold.
// They start at even heights, to meet a list of the inputs that stands on their left.

import { assign } from "../dom.js";
import { Scale } from "../draw/axes.js";
import { Glide } from "../draw/glide.js";
import { classColour } from "../draw/palette.js";
import { Surface } from "../draw/surface.js";
import { percent } from "../format.js";
import { layersOf } from "../run/worked.js";
import { View } from "./view.js";

/** @import { Pair, Shot } from "../types.js" */

class Ribbons extends View {
  #surface = new Surface(() => this.refresh());
  #glide = new Glide(450, () => this.refresh());

  /** @override */
  build() {
    this.append(this.#surface.element);
  }

  /** @override @param {Shot} shot */
  draw({ frame }) {
    const surface = this.#surface;
    const { term } = this.scene.focus;
    const isCovered = this.isCovered();
    if (!this.changed("frame", frame, term, isCovered) || !surface.clear()) return;
    const [{ products, sums, outputs }] = layersOf(frame);
    const threshold = frame.weights.at(-1) ?? 0;
    const [bar, ...sizes] = this.#glide.towards([threshold, ...products[0][0]]);
    // The last input is at the foot of the list, so it is at the foot of the pile.
    const levels = [0];
    for (const size of sizes.toReversed()) levels.unshift(levels[0] + size);
    const { em, width, height } = surface;
    const y = new Scale(Math.min(bar, ...levels), Math.max(1, bar, ...levels), height - 0.8 * em, 0.8 * em);
    const [left, right] = [width - Math.min(9.5 * em, 0.62 * width), width - Math.min(5.5 * em, 0.42 * width)];
    const ink = isCovered ? "faint" : classColour(outputs[0][0]);
    surface.rectangle({ left, top: y.pixel(y.max), width: right - left, height: y.length }, 0.2 * em);
    surface.fill("sunken");
    for (const index of sizes.keys()) {
      const ends = /** @type {Pair} */ ([y.pixel(levels[index]), y.pixel(levels[index + 1])]);
      const colour = term === `x${index}` ? "accent" : ink;
      this.#drawRibbon((height * (index + 0.5)) / sizes.length, height / sizes.length, left, ends, colour);
      surface.rectangle({ left, top: ends[0], width: right - left, height: ends[1] - ends[0] });
      surface.fill(colour, 0.9);
      surface.stroke("paper", 1 / em);
    }
    const sum = isCovered ? "?" : percent(sums[0][0]);
    this.#drawMarks(left, right, y.pixel(bar), y.pixel(levels[0]), percent(threshold), sum);
  }

  /** @param {number} middle @param {number} room @param {number} end @param {Pair} sides At its end. @param {string} ink */
  #drawRibbon(middle, room, end, [top, bottom], ink) {
    const { pen } = this.#surface;
    const half = Math.sign(bottom - top) * Math.min(Math.abs(bottom - top) / 2, 0.44 * room);
    pen.beginPath();
    pen.moveTo(0, middle - half);
    pen.bezierCurveTo(end / 2, middle - half, end / 2, top, end, top);
    pen.lineTo(end, bottom);
    pen.bezierCurveTo(end / 2, bottom, end / 2, middle + half, 0, middle + half);
    this.#surface.fill(ink, 0.36);
  }

  /** @param {number} left @param {number} right @param {number} bar @param {number} top @param {string} threshold @param {string} sum */
  #drawMarks(left, right, bar, top, threshold, sum) {
    const surface = this.#surface;
    const { em } = surface;
    surface.trace([left - 0.6 * em, right + 0.5 * em].map((across) => [across, bar]));
    surface.stroke("ink", 0.2);
    surface.label(`θ = ${threshold}`, right + 0.8 * em, bar, { align: "left", ink: "ink" });
    const above = top - 0.9 * em;
    const clear = Math.abs(above - bar) < 0.8 * em ? bar - 0.9 * em : above;
    surface.label(sum, (left + right) / 2, Math.max(0.6 * em, clear), { ink: "ink" });
    assign(surface.canvas, { "aria-label": `The products add up to ${sum}, against a threshold of ${threshold}` });
  }
}

customElements.define("sx-ribbons", Ribbons);
