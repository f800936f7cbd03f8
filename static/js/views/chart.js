// The base of a view that is one canvas, and perhaps a legend. Its `label` attribute describes the picture.

import { assign, html } from "../dom.js";
import { drawPoints, shownRows } from "../draw/points.js";
import { Surface } from "../draw/surface.js";
import { get } from "../paths.js";
import { View } from "./view.js";

/** @import { Json, Pair, Shot } from "../types.js" */

/** What a network makes of a number: its fitted curve, or its forecast. */
export const FIT_INK = "class-1";
export const PART_INKS = { train: "ink", validation: "positive", test: "accent" };

export class Chart extends View {
  surface = new Surface(() => this.refresh());
  legend = html("div", { class: "legend" });

  /** @override */
  build() {
    this.classList.add("canvas-chart");
    this.describe(this.getAttribute("label") ?? "");
    this.append(this.surface.element);
  }

  /** Paints it afresh when its frame, the way to the next, or the view settings change. @override @param {Shot} shot */
  draw(shot) {
    const { view, focus } = this.scene;
    if (this.changed("frame", shot.frame, shot.after, shot.mix, view, focus.row) && this.surface.clear())
      this.paint(shot);
  }

  /** @param {Shot & {frame: Json, before: Json, after: Json}} _shot */
  paint(_shot) {}

  /** Says what it shows, for those who cannot see it. @param {string} text */
  describe(text) {
    assign(this.surface.canvas, { "aria-label": text });
  }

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

/** A line's entry in a legend. @param {string} text @param {string} ink */
export const lineKey = (text, ink, isDashed = false) =>
  html("span", {}, html("i", { class: `key line${isDashed ? " dashed" : ""}`, style: `color: var(--${ink})` }), text);
