// What views that mark a plane's points share.

import { find } from "../dom.js";

/** @import { Plane } from "../views/plane.js" */
/** @import { View } from "../views/view.js" */

/** The plane that shows the same run as a view. @param {View} view */
export function planeOf(view) {
  const run = view.getAttribute("run");
  return /** @type {Plane} */ (find(run ? `sx-plane[run="${run}"]` : "sx-plane", view.scene.root));
}

/** A heavier and wider ring than a mistake's, so that a point can wear both. @param {Plane} plane @param {number} row */
export function ring({ surface, radius, place }, row, opacity = 1) {
  surface.circle(...place(row), 1.75 * radius + 0.15 * surface.em);
  surface.stroke("accent", Math.min(0.18, (0.33 * radius) / surface.em), [], opacity);
}

/** Words over or under a point, kept within the plane. @param {Plane} plane @param {number} row @param {string} text */
export function tag({ surface, radius, place, box }, row, text, under = false) {
  const [[x, y], { em, pen }] = [place(row), surface];
  const font = pen.font;
  pen.font = `600 ${font.replace(/^[\d.]+px/, `${1.15 * em}px`)}`;
  const [half, lift] = [pen.measureText(text).width / 2 + 0.3 * em, 1.75 * radius + em];
  const goesUnder = under ? y + lift + em < box.top + box.height : y - lift - em < box.top;
  const across = Math.max(box.left + half, Math.min(box.left + box.width - half, x));
  surface.label(text, across, y + (goesUnder ? lift : -lift), { ink: "ink", halo: true });
  pen.font = font;
}
