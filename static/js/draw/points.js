// A data set's points: training points are solid, and held-out ones hollow.

import { targetRamp } from "./field.js";
import { channels, classColour, colour, markerPath } from "./palette.js";

/** @import { Pair, Part, Points } from "../types.js" */
/** @import { Surface } from "./surface.js" */

/** Beyond this many, an even sample is drawn. */
const MOST_DRAWN = 5000;

/** @param {Points} points @param {boolean} withHeldOut @returns {{row: number, part: Part}[]} */
export function shownRows({ parts, x }, withHeldOut) {
  const stride = Math.ceil(x.length / MOST_DRAWN);
  return /** @type {[Part, number[]][]} */ (Object.entries(parts))
    .filter(([part]) => withHeldOut || part === "train")
    .flatMap(([part, rows]) => rows.filter((_, index) => index % stride === 0).map((row) => ({ row, part })));
}

/** A radius that suits so many points in a box of this side. @param {number} count @param {number} side */
export const markerRadius = (count, side) =>
  Math.max(1, side * Math.min(0.026, Math.max(0.004, 0.075 / count ** 0.37)));

/** @param {Points} points @returns {(row: number) => string} */
function inkOf({ labels, targets }) {
  if (labels || !targets) return (row) => colour(classColour(labels?.[row] ?? 0));
  const { middle, reach, low, high } = targetRamp(targets);
  return (row) => {
    const level = (targets[row][0] - middle) / reach;
    const mixed = channels(level < 0 ? low : high).map(
      (value, i) => channels("faint")[i] * (1 - Math.abs(level)) + value * Math.abs(level),
    );
    return `rgb(${mixed.join(" ")})`;
  };
}

/** @param {Surface} surface @param {Points} points @param {{row: number, part: Part}[]} rows @param {(row: number) => Pair} place @param {number} radius */
export function drawPoints({ pen }, points, rows, place, radius) {
  const shapes = (points.classes ?? [0]).map((_, label) => new Path2D(markerPath(label)));
  const ink = inkOf(points);
  pen.save();
  pen.setLineDash([]);
  for (const { row, part } of rows) {
    const [x, y] = place(row);
    const [size, shape] = [radius * devicePixelRatio, shapes[points.labels?.[row] ?? 0]];
    pen.setTransform(size, 0, 0, size, x * devicePixelRatio, y * devicePixelRatio);
    const solid = part === "train";
    pen.fillStyle = solid ? ink(row) : colour("surface");
    pen.strokeStyle = solid ? colour("surface") : ink(row);
    pen.lineWidth = solid ? 0.4 : 0.38;
    if (solid) pen.stroke(shape);
    pen.fill(shape);
    if (!solid) pen.stroke(shape);
  }
  pen.restore();
}
