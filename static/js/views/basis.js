// A curve through points that can be moved, over the weighted basis functions that add up to it.

import { assign } from "../dom.js";
import { drawAxes, Scale } from "../draw/axes.js";
import { Grips, tidy } from "../draw/grips.js";
import { classColour } from "../draw/palette.js";
import { Surface } from "../draw/surface.js";
import "../run/bases.js";
import { View } from "./view.js";

/** @import { Json, Pair, Shot } from "../types.js" */

const HEIGHT = 5;
/** How near to its neighbour a point may be dragged. */
const LEAST_GAP = 0.15;

class Basis extends View {
  #surface = new Surface(() => this.refresh());
  #grips = new Grips(this.#surface, "Point", (row, to) => this.#move(row, to));
  #x = new Scale(0, 1, 0, 1);
  #y = this.#x;

  /** @override */
  build() {
    this.append(this.#surface.element);
    assign(this.#surface.canvas, { "aria-label": "A curve through the points, and the pieces that add up to it" });
  }

  /** @param {number} row @param {Pair} to */
  #move(row, [across, up]) {
    const { x } = this.scene.wanted.data;
    const [low, high] = [(x[row - 1] ?? -Infinity) + LEAST_GAP, (x[row + 1] ?? Infinity) - LEAST_GAP];
    const place = tidy(this.#x, Math.max(this.#x.pixel(low), Math.min(this.#x.pixel(high), across)));
    this.scene.change({ [`data.x.${row}`]: place, [`data.targets.${row}`]: tidy(this.#y, up) });
  }

  /** @override @param {Shot} shot */
  draw({ frame, points }) {
    const surface = this.#surface;
    if (!this.changed("frame", frame) || !surface.clear()) return;
    const { x: along, curve, pieces } = /** @type {Json} */ (frame);
    const { em, width, height } = surface;
    const box = { left: 2.4 * em, top: 1, width: width - 3.6 * em, height: height - 1.8 * em };
    const x = new Scale(along[0], along.at(-1), box.left, box.left + box.width);
    const y = new Scale(-HEIGHT, HEIGHT, box.top + box.height, box.top);
    [this.#x, this.#y] = [x, y];
    /** @param {number[]} values */
    const line = (values) => values.map((value, index) => [x.pixel(along[index]), y.pixel(value)]);
    surface.rectangle(box);
    surface.fill("surface");
    drawAxes(surface, box, x, y);
    surface.within(box, () => {
      for (const [index, piece] of pieces.entries()) {
        surface.trace([[box.left, y.pixel(0)], ...line(piece), [box.left + box.width, y.pixel(0)]]);
        surface.fill(classColour(index), 0.16);
        surface.stroke(classColour(index), 0.1, [], 0.8);
      }
      surface.trace(line(curve)).stroke("ink", 0.24);
    });
    this.#grips.put(points.x.map(([across], row) => [x.pixel(across), y.pixel(points.targets?.[row][0] ?? 0)]));
    for (const place of this.#grips.places) {
      surface.circle(...place, 0.6 * em);
      surface.fill("surface");
      surface.stroke("ink", 0.22);
    }
  }
}

customElements.define("sx-basis", Basis);
