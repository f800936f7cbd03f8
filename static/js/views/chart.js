// The base of a view that is one canvas with two axes.

import { assign } from "../dom.js";
import { drawAxes, Scale } from "../draw/axes.js";
import { drawPoints, shownRows } from "../draw/points.js";
import { Surface } from "../draw/surface.js";
import { get } from "../paths.js";
import { View } from "./view.js";

/** @import { Pair, Shot } from "../types.js" */

export class Chart extends View {
  surface = new Surface(() => this.refresh());
  box = { left: 0, top: 0, width: 1, height: 1 };
  x = new Scale(0, 1, 0, 1);
  y = new Scale(0, 1, 0, 1);

  /** @override */
  build() {
    this.append(this.surface.element);
  }

  /** Wipes it and sets its scales. False if it has no room. @param {Pair} across @param {Pair} up */
  begin(across, up, isSquare = false) {
    const { surface } = this;
    const { em } = surface;
    const room = [surface.width - 3.5 * em - 1, surface.height - 2.6 * em - 1].map(Math.floor);
    const [width, height] = isSquare ? room.map(() => Math.min(...room)) : room;
    if (!surface.clear() || Math.min(width, height) < em) return false;
    const left = Math.round(3.5 * em + (room[0] - width) / 2);
    this.box = { left, top: 1, width, height };
    this.x = new Scale(...across, left, left + width);
    this.y = new Scale(...up, 1 + height, 1);
    surface.rectangle(this.box);
    surface.fill("surface");
    return true;
  }

  /** @param {string} across @param {string} up */
  drawFrame(across, up) {
    const { surface, box } = this;
    drawAxes(surface, box, this.x, this.y);
    surface.label(across, box.left + box.width / 2, box.top + box.height + 2 * surface.em, { ink: "ink" });
    surface.label(up, box.left - 2.9 * surface.em, box.top + box.height / 2, { ink: "ink", upright: true });
    surface.rectangle(box);
    surface.stroke("rule", 1 / surface.em);
    assign(surface.canvas, { "aria-label": `Chart of ${up} against ${across}` });
  }

  /** @param {number[]} point @returns {Pair} */
  pixel = ([across, up]) => [this.x.pixel(across), this.y.pixel(up)];

  /** Needs `predicted` in its frames, to ring the mistakes. @param {Shot} shot @param {Pair[]} places @param {number} radius */
  drawCases({ points, frame }, places, radius) {
    const { surface } = this;
    drawPoints(surface, points, shownRows(points, true), (row) => places[row], radius);
    for (const [row, place] of places.entries()) {
      if (get(frame, "predicted")[row] === points.labels?.[row]) continue;
      surface.circle(...place, 1.85 * radius);
      surface.stroke("wrong", (0.24 * radius) / surface.em);
    }
  }
}
