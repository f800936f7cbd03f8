// A curve through points that can be moved, over the weighted basis functions that add up to it.

import { roundUp, Scale } from "../draw/axes.js";
import { Grips, tidy } from "../draw/grips.js";
import { classColour } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { whole } from "../format.js";
import "../run/bases.js";
import { Chart } from "./chart.js";

/** @import { Pair } from "../types.js" */

const HEIGHT = 5;
const LARGEST_PIECE = 1.5 * HEIGHT;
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
    // Huge pieces that nearly cancel would all be off the chart, so they are shrunk to fit it.
    const peak = Math.max(...pieces.map((/** @type {number[]} */ piece) => Math.max(...piece.map(Math.abs))));
    const shrink = peak > LARGEST_PIECE ? roundUp(peak / HEIGHT) : 1;
    for (const [index, piece] of pieces.entries()) {
      const heights = piece.map((/** @type {number} */ height) => height / shrink);
      const outline = panel.places([min, ...along, max], [0, ...heights, 0]);
      panel.within(() => surface.trace(outline).fill(classColour(index), 0.16));
      panel.line(along, heights, classColour(index), 0.12);
    }
    panel.line(along, curve, "ink", 0.24);
    if (shrink > 1) {
      const foot = panel.place([(min + max) / 2, -0.92 * HEIGHT]);
      surface.label(`The pieces are ${whole(shrink)} times as tall as drawn`, ...foot, { ink: "wrong", halo: true });
    }
    this.#grips.put(points.x.map(([across], row) => panel.place([across, points.targets?.[row][0] ?? 0])));
    for (const [row, place] of this.#grips.places.entries()) {
      surface.circle(...place, 0.6 * surface.em);
      surface.fill(pieces.length === points.x.length ? classColour(row) : "surface");
      surface.stroke("ink", 0.22);
    }
  }
}

customElements.define("sx-basis", Basis);
