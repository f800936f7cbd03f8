// The base of a view that draws cases along one axis, in named strips, each with its class's marker.

import { html } from "../dom.js";
import { Scale } from "../draw/axes.js";
import { markerIcon } from "../draw/palette.js";
import { drawPoints } from "../draw/points.js";
import { short } from "../format.js";
import { Chart } from "./chart.js";

/** @import { Pair, Points } from "../types.js" */

/** @typedef {{name: string, note: string, rows: number[], values: number[]}} Strip `values` has one for every row of the data. */

/** Multiples of this spread rows evenly up a strip, so that equal values do not hide each other. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export class Strips extends Chart {
  /** @override */
  build() {
    super.build();
    this.append(this.legend);
  }

  /**
   * @param {Points} points @param {Strip[]} strips @param {{range: Pair, name: string, cuts?: number[]}} axis
   * @param {(row: number) => boolean} isRinged
   */
  drawStrips(points, strips, { range, name, cuts = [] }, isRinged = () => false) {
    const { surface } = this;
    const keys = (points.classes ?? []).map((each, label) => html("span", {}, markerIcon(label), String(each)));
    this.legend.replaceChildren(...keys);
    this.describe(strips.map((strip) => `${strip.name}: ${strip.note}`).join("; "));
    if (!surface.clear()) return;
    const { em, pen, width } = surface;
    const left =
      em + Math.max(...strips.flatMap(({ name, note }) => [name, note].map((text) => pen.measureText(text).width)));
    const [x, foot] = [new Scale(...range, left + em, width - em), surface.height - 2.7 * em];
    const tall = foot / strips.length;
    for (const [index, strip] of strips.entries()) {
      const box = { left, top: index * tall + 1, width: width - left - 1, height: tall - 0.3 * em };
      this.#drawStrip(points, strip, box, x, isRinged);
    }
    for (const tick of x.ticks(3.4 * em)) {
      surface.trace([0, foot].map((end) => [x.pixel(tick), end])).stroke("ink", 1 / em, [], tick ? 0.07 : 0.3);
      surface.label(short(tick), x.pixel(tick), foot + 0.7 * em);
    }
    for (const cut of cuts) surface.trace([0, foot].map((end) => [x.pixel(cut), end])).stroke("ink", 0.14, [0.4, 0.3]);
    surface.label(name, (left + width) / 2, foot + 2 * em, { ink: "ink" });
  }

  /**
   * @param {Points} points @param {Strip} strip @param {import("../draw/surface.js").Box} box @param {Scale} x
   * @param {(row: number) => boolean} isRinged
   */
  #drawStrip(points, { name, note, rows, values }, box, x, isRinged) {
    const { surface } = this;
    const { em } = surface;
    const middle = box.top + box.height / 2;
    surface.rectangle(box, 0.3 * em);
    surface.fill("surface");
    surface.stroke("rule", 1 / em);
    surface.label(name, box.left - 0.6 * em, middle - 0.6 * em, { align: "right", ink: "ink" });
    surface.label(note, box.left - 0.6 * em, middle + 0.6 * em, { align: "right" });
    const radius = Math.min(0.055 * box.height + 0.08 * em, 0.008 * box.width);
    /** @type {(row: number) => Pair} */
    const place = (row) => [x.pixel(values[row]), middle + (((row * GOLDEN) % 1) - 0.5) * (box.height - 4 * radius)];
    drawPoints(
      surface,
      points,
      rows.map((row) => ({ row, part: "train" })),
      place,
      radius,
    );
    for (const row of rows.filter(isRinged)) {
      surface.circle(...place(row), 2 * radius);
      surface.stroke("wrong", 0.11);
    }
  }
}
