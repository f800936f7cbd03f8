// A framed pair of axes on part of a canvas.

import { drawAxes, Scale } from "./axes.js";

/** @import { Pair } from "../types.js" */
/** @import { Kind } from "./axes.js" */
/** @import { Surface } from "./surface.js" */

export class Panel {
  /**
   * Draws its ground, ticks and names.
   * @param {Surface} surface @param {Pair} band Its top and bottom, as shares of the canvas's height.
   * @param {{range: Pair, name: string, kind?: Kind}} across @param {{range: Pair, name: string}} up
   */
  constructor(surface, [from, to], across, up) {
    const { em } = surface;
    const [left, top, bottom] = [
      3.9 * em,
      from * surface.height + 1,
      to * surface.height - (across.name ? 2.7 : 1.9) * em,
    ];
    const box = { left, top, width: surface.width - left - 1, height: bottom - top };
    this.box = box;
    this.x = new Scale(...across.range, left, left + box.width, across.kind);
    this.y = new Scale(...up.range, bottom, top);
    surface.rectangle(box, 0.3 * em);
    surface.fill("surface");
    surface.stroke("rule", 1 / em);
    drawAxes(surface, box, this.x, this.y);
    surface.label(across.name, left + box.width / 2, bottom + 2 * em, { ink: "ink" });
    surface.label(up.name, 0.7 * em, top + box.height / 2, { ink: "ink", upright: true });
  }

  /** @param {number[]} xs @param {number[]} ys @returns {Pair[]} */
  places(xs, ys) {
    return xs.map((x, index) => [this.x.pixel(x), this.y.pixel(ys[index])]);
  }
}
