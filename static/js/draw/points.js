// A data set's points: training points are solid, and held-out ones hollow.

import { targetRamp } from "./field.js";
import { channels, classColour, colour, markerPath } from "./palette.js";

/** @import { Pair, Part, Points } from "../types.js" */
/** @import { Surface } from "./surface.js" */

/** Beyond this many, an even sample is drawn. */
const MOST_DRAWN = 5000;
/** A rim is a larger marker behind, which is several times quicker to draw than an outline. */
const RIM = 1.22;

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
  const ratio = devicePixelRatio;
  /** @param {number} row */
  const shapeAt = (row, size = radius * ratio) => {
    const [x, y] = place(row);
    pen.setTransform(size, 0, 0, size, x * ratio, y * ratio);
    return shapes[points.labels?.[row] ?? 0];
  };
  const [solid, hollow] = [true, false].map((wanted) => rows.filter(({ part }) => (part === "train") === wanted));
  pen.save();
  pen.setLineDash([]);
  Object.assign(pen, { lineWidth: 0.38, fillStyle: colour(points.labels ? "surface" : "muted") });
  // All the rims come first, or in a crowd they would rub out their neighbours.
  for (const { row } of solid) pen.fill(shapeAt(row, RIM * radius * ratio));
  for (const { row } of solid) {
    pen.fillStyle = ink(row);
    pen.fill(shapeAt(row));
  }
  pen.fillStyle = colour("surface");
  for (const { row } of hollow) {
    pen.strokeStyle = ink(row);
    const shape = shapeAt(row);
    pen.fill(shape);
    pen.stroke(shape);
  }
  pen.restore();
}
