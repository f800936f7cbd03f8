// Random points in a cube of many dimensions. `shows` is "points" (seen along all but two axes), "shares" (the
// ball's, by dimension) or "distances" (their histogram).

import { Panel } from "../draw/panel.js";
import "../run/bases.js";
import { Chart } from "./chart.js";

/** @import { Axis } from "../draw/panel.js" */
/** @import { Json, Shot } from "../types.js" */

class Cube extends Chart {
  /** @override @param {Shot} shot */
  paint({ frame, timeline }) {
    const shows = this.getAttribute("shows");
    if (shows === "points") this.#drawPoints(frame);
    else if (shows === "shares") this.#drawShares(frame, timeline.run.study?.dimensions);
    else this.#drawDistances(frame);
  }

  /** @param {Json} cube */
  #drawPoints({ shadows, inside }) {
    const { surface } = this;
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
    const bar = this.#chart(
      { name: "dimensions", min: 0.4, max: shares.length + 0.6, whole: true },
      "% of the cube",
      100,
    );
    for (const [index, share] of shares.entries())
      bar(index + 0.6, index + 1.4, 100 * share, index + 1 === dimensions ? "accent" : "faint");
  }

  /** @param {Json} cube */
  #drawDistances({ edges, histogram }) {
    const top = 10 * Math.ceil(10.5 * Math.max(...histogram));
    const bar = this.#chart({ name: "distance ÷ mean distance", min: 0, max: edges.at(-1) }, "% of pairs", top);
    for (const [index, share] of histogram.entries()) bar(edges[index], edges[index + 1], 100 * share, "accent");
  }

  /** Draws the axes, and returns what draws a bar. @param {Axis} across @param {string} name @param {number} max */
  #chart(across, name, max) {
    const { surface, x, y } = new Panel(this.surface, across, { name, min: 0, max });
    return (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ value, ink = "") => {
      const [left, summit] = [x.pixel(from), y.pixel(value)];
      surface.rectangle({ left, top: summit, width: x.pixel(to) - left - 1, height: y.pixel(0) - summit });
      surface.fill(ink);
    };
  }
}

customElements.define("sx-cube", Cube);
