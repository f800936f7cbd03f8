// Contour lines through a grid of heights, by marching squares.

/** @import { Pair } from "../types.js" */

/** A cell's corners, in order round it. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** @param {number[]} heights Row by row; NaN where unknown. @param {number} width @param {number} level @returns {Pair[][]} Segments, in grid steps. */
export function contour(heights, width, level) {
  const segments = [];
  for (let cell = 0; cell < heights.length - width; cell++) {
    const [i, j] = [cell % width, Math.floor(cell / width)];
    const above = CORNERS.map(([across, up]) => heights[cell + across + up * width] - level);
    if (i === width - 1 || above.some(Number.isNaN)) continue;
    /** @type {Pair[]} */
    const crossings = [];
    for (const [corner, [x0, y0]] of CORNERS.entries()) {
      const next = (corner + 1) % 4;
      if (above[corner] > 0 === above[next] > 0) continue;
      const [share, [x1, y1]] = [above[corner] / (above[corner] - above[next]), CORNERS[next]];
      crossings.push([i + x0 + share * (x1 - x0), j + y0 + share * (y1 - y0)]);
    }
    while (crossings.length) segments.push(crossings.splice(0, 2));
  }
  return segments;
}
