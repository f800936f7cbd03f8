// A framed pair of named axes on a canvas, and the marks that charts make on it.

import { drawAxes, marginFor, Scale } from "./axes.js";

/** @import { Pair } from "../types.js" */
/** @import { Kind } from "./axes.js" */
/** @import { Surface } from "./surface.js" */

/** @typedef {{name: string, min: number, max: number, kind?: Kind, whole?: boolean}} Axis `whole` allows only whole ticks. */
/** @typedef {Parameters<Surface["stroke"]>} Stroke */

/** A canvas draws nothing of a line that goes much further than this many pixels. */
const FAR = 1e4;

export class Panel {
  /**
   * Draws its ground, ticks and names.
   * @param {Surface} surface @param {Axis} across @param {Axis} up
   * @param {{band?: Pair, inset?: number, foot?: number, square?: boolean, ticksAcross?: boolean}} [layout] `band` is its top and
   *   bottom, as shares of the canvas's height, and `inset` the pixels left free on its left. `foot` is the share of it
   *   left free under the axis's least value. A `square` one has the size and place of a plane.
   */
  constructor(
    surface,
    across,
    up,
    { band: [from, to] = [0, 1], inset = 0, foot = 0, square = false, ticksAcross = true } = {},
  ) {
    const { em } = surface;
    const top = Math.round(from * surface.height) + 1;
    const tall = Math.max(1, Math.floor(to * surface.height - (across.name ? 2.6 : 1.9) * em - top));
    const margin = marginFor(surface, new Scale(up.min, up.max, tall * (1 - foot), 0));
    const wide = Math.max(1, Math.floor(surface.width - inset - margin - 1));
    const [width, height] = square ? [Math.min(wide, tall), Math.min(wide, tall)] : [wide, tall];
    const left = Math.round(inset + margin + (wide - width) / 2);
    this.surface = surface;
    this.box = { left, top, width, height };
    this.x = new Scale(across.min, across.max, left, left + width, across.kind);
    this.y = new Scale(up.min, up.max, top + height * (1 - foot), top);
    surface.rectangle(this.box);
    surface.fill("surface");
    surface.stroke("rule", 1 / em);
    drawAxes(surface, this.box, ticksAcross ? this.x : null, this.y, { wholeX: across.whole });
    surface.label(surface.fitted(across.name, width), left + width / 2, top + height + 2 * em, { ink: "ink" });
    const name = surface.fitted(up.name, height + 2 * em);
    surface.label(name, left - margin + 0.65 * em, top + height / 2, { ink: "ink", upright: true });
  }

  /** @param {number[]} point @returns {Pair} */
  place = ([across, up]) => [this.x.pixel(across), this.y.pixel(up)];

  /** @param {number[]} xs @param {number[]} ys */
  places(xs, ys) {
    return xs.map((x, index) => this.place([x, ys[index]]));
  }

  /** Runs `draw` with all that is outside the frame cut off. @param {() => void} draw */
  within(draw) {
    this.surface.within(this.box, draw);
  }

  /** A gap in the values is a gap in the line. @param {number[]} xs @param {(number | null)[]} ys @param {Stroke} style */
  line(xs, ys, ...style) {
    const { surface } = this;
    this.within(() => {
      surface.pen.beginPath();
      for (const [index, value] of ys.entries()) {
        if (value === null) continue;
        const up = Math.min(Math.max(this.y.pixel(value), -FAR), FAR);
        surface.pen[ys[index - 1] == null ? "moveTo" : "lineTo"](this.x.pixel(xs[index]), up);
      }
      surface.stroke(...style);
    });
  }

  /** A line through a point, `reach` to either side of it. @param {number[]} point @param {number} slope @param {number} reach @param {Stroke} style */
  tangent([x, y], slope, reach, ...style) {
    this.line([x - reach, x + reach], [y - slope * reach, y + slope * reach], ...style);
  }

  /** A line from top to bottom. @param {number} across @param {Stroke} style */
  upright(across, ...style) {
    const { top, height } = this.box;
    this.surface.trace([top, top + height].map((end) => [this.x.pixel(across), end])).stroke(...style);
  }

  /** A line from side to side. @param {number} up @param {Stroke} style */
  level(up, ...style) {
    this.line([this.x.min, this.x.max], [up, up], ...style);
  }

  /** Small dots, with no rims to rub out their neighbours. @param {number[][]} places In pixels. @param {number} radius In ems. @param {string} ink */
  specks(places, radius, ink, opacity = 1) {
    for (const [x, y] of places) {
      this.surface.circle(x, y, radius * this.surface.em);
      this.surface.fill(ink, opacity);
    }
  }

  /** @param {number[]} place In pixels. @param {number} radius In ems. @param {string} ink */
  dot([x, y], radius, ink) {
    this.surface.circle(x, y, radius * this.surface.em);
    this.surface.stroke("surface", 0.2);
    this.surface.fill(ink);
  }
}
