// What views that mark a plane's points share.

import { find } from "../dom.js";

/** @import { Plane } from "../views/plane.js" */
/** @import { View } from "../views/view.js" */

/** In marker radii. */
const RING = 2.3;

/** The plane that shows the same run as a view. @param {View} view */
export function planeOf(view) {
  const run = view.getAttribute("run");
  return /** @type {Plane} */ (find(run ? `sx-plane[run="${run}"]` : "sx-plane", view.scene.root));
}

/** A heavier and wider ring than a mistake's, so that a point can wear both. @param {Plane} plane @param {number} row */
export function ring({ surface, radius, place }, row, opacity = 1) {
  surface.circle(...place(row), RING * radius);
  surface.stroke("accent", Math.min(0.18, (0.33 * radius) / surface.em), [], opacity);
}

/** Where a tag may stand, best first: over its point, under it, to its right and to its left. */
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];

/** Words beside points, each on the side where it hides least. @param {Plane} plane @param {[number, string][]} tags Rows and words. */
export function drawTags({ surface, radius, place, box }, tags) {
  const { em, pen } = surface;
  const font = pen.font;
  pen.font = `600 ${font}`;
  const reach = RING * radius + 0.1 * em;
  /** Middles and half sizes. */
  const taken = tags.map(([row]) => [...place(row), reach, reach]);
  for (const [row, text] of tags) {
    const [[x, y], wide, tall] = [place(row), pen.measureText(text).width / 2 + 0.2 * em, 0.6 * em];
    const spots = SIDES.map(([across, down]) => [
      Math.max(box.left + wide, Math.min(box.left + box.width - wide, x + across * (reach + wide))),
      Math.max(box.top + tall, Math.min(box.top + box.height - tall, y + down * (reach + tall))),
    ]);
    const hidden = spots.map(([left, top]) =>
      taken.reduce(
        (sum, [u, v, w, h]) =>
          sum + Math.max(0, w + wide - Math.abs(u - left) - 1) * Math.max(0, h + tall - Math.abs(v - top) - 1),
        0,
      ),
    );
    const [left, top] = spots[hidden.indexOf(Math.min(...hidden))];
    taken.push([left, top, wide, tall]);
    surface.label(text, left, top, { ink: "ink", halo: true });
  }
  pen.font = font;
}
