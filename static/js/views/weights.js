// Every weight as a bar, layer by layer. All the runs of a scene share one scale, which is logarithmic.

import { assign } from "../dom.js";
import { drawAxes, roundUp, Scale } from "../draw/axes.js";
import { colour } from "../draw/palette.js";
import { Surface } from "../draw/surface.js";
import { sizesOf } from "../draw/wiring.js";
import { short } from "../format.js";
import { blend } from "../run/timeline.js";
import { View } from "./view.js";

/** @import { Frame, Shot } from "../types.js" */

/** @param {Frame} frame */
const largestOf = ({ weights }) => weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);

class Weights extends View {
  /** @override */
  isAllCanvas = true;
  #surface = new Surface(() => this.refresh());
  #reach = 1;

  /** @override */
  build() {
    this.append(this.#surface.element);
  }

  /** @override @param {Shot} shot */
  draw({ before, after, mix, model, frame }) {
    const { timelines } = this.scene.player;
    if (this.changed("frames", ...timelines.map(({ frames }) => frames.at(-1)))) {
      this.#reach = roundUp(
        timelines.flatMap(({ frames }) => frames).reduce((reach, each) => Math.max(reach, largestOf(each)), 10),
      );
    }
    const surface = this.#surface;
    if (!this.changed("weights", after, mix, frame, this.#reach) || !surface.clear()) return;
    const { em, width, height, pen } = surface;
    const box = { left: 3.5 * em, top: 0.3 * em, width: width - 3.5 * em - 1, height: height - 1.8 * em };
    const y = new Scale(-this.#reach, this.#reach, box.top + box.height, box.top, "log1p");
    drawAxes(surface, box, null, y);
    const weights = blend(before.weights, after.weights, mix);
    const sizes = sizesOf(model);
    const pitch = box.width / (weights.length + 2 * (sizes.length - 2));
    let first = 0;
    for (let layer = 1; layer < sizes.length; layer++) {
      const isLast = layer === sizes.length - 1;
      const group = weights.slice(first, isLast ? undefined : first + sizes[layer] * (sizes[layer - 1] + 1));
      const left = box.left + (first + 2 * (layer - 1)) * pitch;
      for (const [index, weight] of group.entries()) {
        const [top, bottom] = [y.pixel(Math.max(0, weight)), y.pixel(Math.min(0, weight))];
        pen.fillStyle = colour(weight < 0 ? "negative" : "positive");
        pen.fillRect(left + index * pitch, top, Math.max(1, 0.72 * pitch), Math.max(1, bottom - top));
      }
      surface.label(isLast ? "output" : "hidden", left + (group.length * pitch) / 2, height - 0.65 * em);
      first += group.length;
    }
    assign(surface.canvas, {
      "aria-label": `${weights.length} weights, of which the largest is ${short(largestOf(frame))} in size`,
    });
  }
}

customElements.define("sx-weights", Weights);
