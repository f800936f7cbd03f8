// A curve through points that can be moved, over the weighted basis functions that add up to it.

import { Scale } from "../draw/axes.js";
import { Grips, tidy } from "../draw/grips.js";
import { classColour } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { whole } from "../format.js";
import "../run/bases.js";
import { Chart } from "./chart.js";

/** @import { Pair } from "../types.js" */

const HEIGHT = 5;
/** How near to its neighbour a point may be dragged. */
const LEAST_GAP = 0.15;

class Basis extends Chart {
  #grips = new Grips(this.surface, "Point", (row, to) => this.#move(row, to));
  #x = new Scale(0, 1, 0, 1);
  #y = this.#x;

  /** @param {number} row @param {Pair} to */
  #move(row, [across, up]) {
    const { x } = this.scene.wanted.data;
    const [low, high] = [(x[row - 1] ?? -Infinity) + LEAST_GAP, (x[row + 1] ?? Infinity) - LEAST_GAP];
    const place = tidy(this.#x, Math.max(this.#x.pixel(low), Math.min(this.#x.pixel(high), across)));
    this.scene.change({ [`data.x.${row}`]: place, [`data.targets.${row}`]: tidy(this.#y, up) });
  }

  /** @override @type {Chart["paint"]} */
  paint({ frame: { x: along, curve, pieces }, points }) {
    const { surface } = this;
    const [min, max] = [along[0], along.at(-1)];
    const panel = new Panel(surface, { name: "x", min, max }, { name: "f(x)", min: -HEIGHT, max: HEIGHT });
    [this.#x, this.#y] = [panel.x, panel.y];
    this.describe("A curve through the points, and the pieces that add up to it");
    // Pieces that run far off the chart would only flood it with colour.
    const peak = Math.max(...pieces.map((/** @type {number[]} */ piece) => Math.max(...piece.map(Math.abs))));
    const tint = 0.16 * Math.min(1, (2 * HEIGHT) / peak);
    for (const [index, piece] of pieces.entries()) {
      const outline = panel.places([min, ...along, max], [0, ...piece, 0]);
      panel.within(() => surface.trace(outline).fill(classColour(index), tint));
      panel.line(along, piece, classColour(index), 0.12);
    }
    panel.line(along, curve, "ink", 0.24);
    if (peak > 2 * HEIGHT)
      surface.label(
        `The pieces reach ${whole(Math.round(peak))}, far off the chart`,
        ...panel.place([(min + max) / 2, -0.85 * HEIGHT]),
        { ink: "ink", halo: true },
      );
    this.#grips.put(points.x.map(([across], row) => panel.place([across, points.targets?.[row][0] ?? 0])));
    for (const place of this.#grips.places) {
      surface.circle(...place, 0.6 * surface.em);
      surface.fill("surface");
      surface.stroke("ink", 0.22);
    }
  }
}

customElements.define("sx-basis", Basis);
