// A view that is one canvas, painted afresh whenever its frame, or the way to the next, changes.

import { assign } from "../dom.js";
import { drawAxes, Scale } from "../draw/axes.js";
import { Surface } from "../draw/surface.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

/** @typedef {{name: string, min: number, max: number}} Axis */

export class CanvasChart extends View {
  surface = new Surface(() => this.refresh());

  /** @override */
  build() {
    assign(this.surface.canvas, { "aria-label": this.getAttribute("label") });
    this.classList.add("canvas-chart");
    this.append(this.surface.element);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    if (this.changed("frame", shot.frame, shot.after, shot.mix, this.scene.view) && this.surface.clear())
      this.paint(shot);
  }

  /** @param {Shot & {frame: Json, before: Json, after: Json}} _shot */
  paint(_shot) {}

  /** Draws named axes in a band of the canvas, given as shares of its height. @param {Axis} across @param {Axis} up */
  axes(across, up, from = 0, to = 1) {
    const { surface } = this;
    const { em, width, height } = surface;
    const box = {
      left: 3.8 * em,
      top: from * height + 0.6 * em,
      width: width - 4.3 * em,
      height: (to - from) * height - 3.4 * em,
    };
    const x = new Scale(across.min, across.max, box.left, box.left + box.width);
    const y = new Scale(up.min, up.max, box.top + box.height, box.top);
    drawAxes(surface, box, x, y);
    surface.label(across.name, box.left + box.width / 2, box.top + box.height + 2.1 * em);
    surface.label(up.name, 0.7 * em, box.top + box.height / 2, { upright: true });
    /** @type {(a: number, b: number) => [number, number]} */
    const place = (a, b) => [x.pixel(a), y.pixel(b)];
    return { box, x, place };
  }

  /** @param {number[]} place @param {number} radius In ems. @param {string} ink */
  dot([x, y], radius, ink) {
    this.surface.circle(x, y, radius * this.surface.em);
    this.surface.stroke("surface", 0.2);
    this.surface.fill(ink);
  }
}
