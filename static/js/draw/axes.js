// Scales from values to pixels, and the axes that show them.

import { short } from "../format.js";
import { colour } from "./palette.js";

/** @import { Box, Surface } from "./surface.js" */

/** @typedef {"linear" | "log" | "log1p"} Kind `log1p` is a log scale through zero, for steps and weights. */

/** @type {Record<Kind, [(value: number) => number, (value: number) => number]>} */
const WARPS = {
  linear: [(value) => value, (value) => value],
  log: [(value) => Math.log(Math.max(value, 1e-300)), Math.exp],
  log1p: [
    (value) => Math.sign(value) * Math.log1p(Math.abs(value)),
    (value) => Math.sign(value) * Math.expm1(Math.abs(value)),
  ],
};

/** The smallest of 1, 2, 5, 10, ... that is at least `size`. @param {number} size */
export function roundUp(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power >= size * (1 - 1e-9)) ?? 10);
}

export class Scale {
  /** @param {number} min @param {number} max @param {number} from Pixel of `min`. @param {number} to @param {Kind} kind */
  constructor(min, max, from, to, kind = "linear") {
    this.min = min;
    this.max = max;
    this.length = Math.abs(to - from);
    this.kind = kind;
    const [warp, unwarp] = WARPS[kind];
    const [start, gain] = [warp(min), (to - from) / (warp(max) - warp(min) || 1)];
    this.pixel = (/** @type {number} */ value) => from + (warp(value) - start) * gain;
    this.value = (/** @type {number} */ pixel) => unwarp(start + (pixel - from) / gain);
  }

  /** Round values, at least `gap` pixels apart. @param {number} gap */
  ticks(gap, leastStep = 0) {
    const [low, high] = [Math.min(this.min, this.max), Math.max(this.min, this.max)];
    const room = Math.max(1, this.length / gap);
    if (this.kind === "linear") {
      const step = Math.max(leastStep, roundUp((high - low) / room));
      const first = Math.ceil(low / step - 1e-9);
      return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
    }
    const first = this.kind === "log" ? Math.ceil(Math.log10(low) - 1e-9) : 0;
    const count = Math.floor(Math.log10(high) + 1e-9) - first + 1;
    const powers = Array.from({ length: count }, (_, index) => 10 ** (first + index));
    const values = this.kind === "log" ? powers : [0, ...powers];
    if (this.kind === "log" && high < 100 * low && this.length > 4 * gap * Math.log10(high / low)) {
      const finer = [0.1 * 10 ** first, ...powers].flatMap((power) => [power, 2 * power, 5 * power]);
      return finer.filter((value) => value > 0.999 * low && value < 1.001 * high);
    }
    let last = -Infinity;
    const spaced = values.filter((value) => {
      const fits = Math.abs(this.pixel(value) - last) >= gap;
      if (fits) last = this.pixel(value);
      return fits;
    });
    return low < 0 ? [...spaced.slice(1).map((value) => -value), ...spaced] : spaced;
  }
}

/** @param {Surface} surface @param {Scale} y */
const ticksUp = ({ em }, y, leastStep = 0) => y.ticks((y.kind === "linear" ? 2.4 : 1.15) * em, leastStep);

/** The width of the widest label on an upright axis. @param {Surface} surface @param {Scale} y */
export const ticksWidth = (surface, y) =>
  Math.max(0, ...ticksUp(surface, y).map((tick) => surface.pen.measureText(short(tick, 6)).width));

/** The room that an upright axis needs for its ticks and its name. @param {Surface} surface @param {Scale} y */
export const marginFor = (surface, y) => Math.max(3.8 * surface.em, ticksWidth(surface, y) + 1.7 * surface.em);

/** Tick labels outside `box` and faint lines across it. @param {Surface} surface @param {Box} box @param {Scale | null} x @param {Scale} y */
export function drawAxes(surface, box, x, y, { wholeX = false, wholeY = false } = {}) {
  const { pen, em } = surface;
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  const [across, up] = [x?.ticks(3.4 * em, Number(wholeX)) ?? [], ticksUp(surface, y, Number(wholeY))];
  Object.assign(pen, { fillStyle: colour("ink"), globalAlpha: 0.07 });
  for (const value of across) pen.fillRect(Math.round(x?.pixel(value) ?? 0), box.top, 1, box.height);
  for (const value of up) pen.fillRect(box.left, Math.round(y.pixel(value)), right - box.left, 1);
  pen.globalAlpha = 1;
  for (const value of across) {
    const half = pen.measureText(short(value, 6)).width / 2;
    surface.label(short(value, 6), Math.min(x?.pixel(value) ?? 0, surface.width - half), bottom + 0.9 * em);
  }
  for (const value of up)
    surface.label(short(value, 6), box.left - 0.4 * em, Math.max(y.pixel(value), 0.6 * em), { align: "right" });
}
