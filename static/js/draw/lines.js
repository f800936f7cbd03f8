// The geometry of a unit's line: where it crosses a box, and which side of it is shaded.

import { blend } from "../run/timeline.js";
import { classColour, TINT } from "./palette.js";

/** @import { Line, Pair } from "../types.js" */
/** @import { Scale } from "./axes.js" */
/** @import { Box, Surface } from "./surface.js" */

/** c + a x + b y, in pixels. It is positive where the unit fires. @typedef {[number, number, number]} Edge */

/** Tweening the weights, never the slope, carries a line smoothly through the vertical. @param {Line} from @param {Line} to @param {number} mix @returns {Line} */
export function blendLines(from, to, mix) {
  const [constant, ...coefficients] = blend(
    [from.constant, ...from.coefficients],
    [to.constant, ...to.coefficients],
    mix,
  );
  return { constant, coefficients };
}

/** @param {Line} line @param {Scale} x @param {Scale} y @returns {Edge} */
export function inPixels({ constant, coefficients: [a, b] }, x, y) {
  return [constant + a * x.value(0) + b * y.value(0), a * (x.value(1) - x.value(0)), b * (y.value(1) - y.value(0))];
}

/** The part of `box` where the unit fires, and the ends of its line. @param {Edge} edge @param {Box} box */
export function cut([c, a, b], { left, top, width, height }) {
  /** @type {Pair[]} */
  const corners = [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
  /** @type {{firing: Pair[], resting: Pair[], ends: Pair[]}} */
  const { firing, resting, ends } = { firing: [], resting: [], ends: [] };
  for (const [index, [x0, y0]] of corners.entries()) {
    const [x1, y1] = corners[(index + 1) % 4];
    const [here, there] = [c + a * x0 + b * y0, c + a * x1 + b * y1];
    (here > 0 ? firing : resting).push([x0, y0]);
    if (here > 0 === there > 0) continue;
    const share = here / (here - there);
    for (const list of [firing, resting, ends]) list.push([x0 + share * (x1 - x0), y0 + share * (y1 - y0)]);
  }
  return { firing, resting, ends };
}

/** Shades each side of a line in its class's colour. @param {Surface} surface @param {Box} box @param {Edge} edge */
export function drawSides(surface, box, edge) {
  const { firing, resting } = cut(edge, box);
  for (const [label, side] of [resting, firing].entries()) surface.trace(side).fill(classColour(label), TINT);
}

/** @param {Surface} surface @param {Pair} from @param {Pair} direction Of length 1. @param {number} length In ems. @param {string} ink */
export function drawArrow(surface, [x, y], [dx, dy], length, ink) {
  /** @type {(along: number, across: number) => Pair} */
  const at = (along, across) => [
    x + surface.em * (along * dx - across * dy),
    y + surface.em * (along * dy + across * dx),
  ];
  surface.trace([at(0, 0), at(length - 0.6, 0)]);
  surface.stroke(ink, 0.17);
  surface.trace([at(length, 0), at(length - 0.9, 0.42), at(length - 0.9, -0.42)]);
  surface.fill(ink);
  return at(length + 0.8, 0);
}

/** A threshold unit's line with its weight arrow, or a marker at the edge if it is out of view. @param {Surface} surface @param {Box} box @param {Edge} edge @param {boolean} lit */
export function drawUnitLine(surface, box, edge, lit) {
  const [c, a, b] = edge;
  const size = Math.hypot(a, b);
  if (!size) return;
  const { ends } = cut(edge, box);
  const { em } = surface;
  if (ends.length === 2 && Math.hypot(ends[0][0] - ends[1][0], ends[0][1] - ends[1][1]) > em) {
    surface.trace(ends);
    surface.stroke("ink", 0.22);
    const middle = /** @type {Pair} */ (blend(ends[0], ends[1], 0.5));
    const ink = lit ? "accent" : "ink";
    surface.label("w", ...drawArrow(surface, middle, [a / size, b / size], 3, ink), { ink });
    return;
  }
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const towards = -Math.sign(c + a * x + b * y) / size;
  const [dx, dy] = [a * towards, b * towards];
  const reach = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy)) - 3 * em;
  drawArrow(surface, [x + dx * reach, y + dy * reach], [dx, dy], 2.4, "ink");
  // The words keep to the top or the foot, clear of the arrow and of most points.
  const up = (dy < 0 ? 1 : -1) * (box.height / 2 - 1.4 * em);
  surface.label("The line is out of view", x, y + up, { ink: "ink", halo: true });
}
