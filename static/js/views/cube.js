// Random points in a cube of many dimensions. `shows` is "points" (seen along all but two axes), "shares" (the
// ball's, by dimension) or "distances" (their histogram).

import { assign } from "../dom.js";
import { drawAxes, Scale } from "../draw/axes.js";
import { Surface } from "../draw/surface.js";
import "../run/bases.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

class Cube extends View {
  #surface = new Surface(() => this.refresh());

  /** @override */
  build() {
    this.append(this.#surface.element);
    assign(this.#surface.canvas, { "aria-label": this.getAttribute("label") });
  }

  /** @override @param {Shot} shot */
  draw({ frame, timeline }) {
    if (!this.changed("frame", frame) || !this.#surface.clear()) return;
    const shows = this.getAttribute("shows");
    if (shows === "points") this.#drawPoints(frame);
    else if (shows === "shares") this.#drawShares(frame, timeline.run.study?.dimensions);
    else this.#drawDistances(frame);
  }

  /** @param {Json} cube */
  #drawPoints({ shadows, inside }) {
    const surface = this.#surface;
    const half = Math.min(surface.width, surface.height) / 2 - 1;
    const [x, y] = [surface.width / 2, half + 1];
    surface.rectangle({ left: x - half, top: 1, width: 2 * half, height: 2 * half });
    surface.fill("surface");
    surface.stroke("rule", 0.1);
    surface.circle(x, y, half);
    surface.fill("accent", 0.06);
    surface.stroke("accent", 0.12);
    const within = new Set(inside);
    for (const [index, [across, up]] of shadows.entries()) {
      surface.circle(x + half * across, y - half * up, half * (within.has(index) ? 0.018 : 0.011));
      if (within.has(index)) surface.fill("accent");
      else surface.stroke("muted", 0.07, [], 0.6);
    }
  }

  /** @param {Json} cube @param {number} dimensions */
  #drawShares({ shares }, dimensions) {
    const bar = this.#chart([0.4, shares.length + 0.6], 100, "Dimensions", true);
    for (const [index, share] of shares.entries())
      bar(index + 0.6, index + 1.4, 100 * share, index + 1 === dimensions ? "accent" : "faint");
  }

  /** @param {Json} cube */
  #drawDistances({ edges, histogram }) {
    const top = 10 * Math.ceil(10.5 * Math.max(...histogram));
    const bar = this.#chart([0, edges.at(-1)], top, "Distance between two points, over the mean distance", false);
    for (const [index, share] of histogram.entries()) bar(edges[index], edges[index + 1], 100 * share, "accent");
  }

  /** Draws the axes, and returns what draws a bar. @param {number[]} span @param {number} top @param {string} name @param {boolean} wholeX */
  #chart([min, max], top, name, wholeX) {
    const surface = this.#surface;
    const { em, width, height } = surface;
    const box = { left: 2.6 * em, top: 1, width: width - 2.8 * em, height: height - 3 * em };
    const [x, y] = [new Scale(min, max, box.left, box.left + box.width), new Scale(0, top, box.height + 1, 1)];
    drawAxes(surface, box, x, y, { wholeX });
    surface.label(name, box.left + box.width / 2, height - 0.7 * em, { ink: "ink" });
    return (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ value, ink = "") => {
      const [left, summit] = [x.pixel(from), y.pixel(value)];
      surface.rectangle({ left, top: summit, width: x.pixel(to) - left - 1, height: y.pixel(0) - summit });
      surface.fill(ink);
    };
  }
}

customElements.define("sx-cube", Cube);
