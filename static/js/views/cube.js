// Random points in a cube of many dimensions. `shows` is "points" (seen along all but two axes), "shares" (the
// ball's, by dimension) or "distances" (their histogram).

import { Panel } from "../draw/panel.js";
import { short } from "../format.js";
import "../run/bases.js";
import { Chart } from "./chart.js";

/** @import { Json, Shot } from "../types.js" */

class Cube extends Chart {
  /** @override */
  build() {
    super.build();
    this.surface.element.dataset.answer = "";
  }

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
    surface.stroke("accent", 0.2);
    const within = new Set(inside);
    for (const [index, [across, up]] of shadows.entries()) {
      surface.circle(x + half * across, y - half * up, half * (within.has(index) ? 0.018 : 0.011));
      if (within.has(index)) surface.fill("accent");
      else surface.stroke("muted", 0.08, [], 0.8);
    }
  }

  /** @param {Json} cube @param {number} dimensions */
  #drawShares({ shares }, dimensions) {
    const across = { name: "dimensions", min: 0.4, max: shares.length + 0.6, whole: true };
    const panel = new Panel(this.surface, across, { name: "% of the cube", min: 0, max: 108 });
    for (const [index, share] of shares.slice(0, dimensions).entries())
      drawBar(panel, index + 0.6, index + 1.4, 100 * share, index + 1 === dimensions ? "accent" : "faint");
    const share = 100 * shares[dimensions - 1];
    const [[left, top], { em }] = [panel.place([dimensions, share]), this.surface];
    this.describe(`In ${dimensions} dimensions, the ball is ${short(share, 3)}% of the cube`);
    const align = dimensions > shares.length / 2 ? "right" : "left";
    const nudge = align === "right" ? 0.7 * em : -0.4 * em;
    this.surface.label(`${short(share, 3)}%`, left + nudge, top - 0.8 * em, { align, ink: "accent", halo: true });
  }

  /** @param {Json} cube */
  #drawDistances({ edges, histogram }) {
    const max = 10 * Math.ceil(10.5 * Math.max(...histogram));
    const across = { name: "distance / mean distance", min: 0, max: edges.at(-1) };
    const panel = new Panel(this.surface, across, { name: "% of pairs", min: 0, max });
    for (const [index, share] of histogram.entries())
      drawBar(panel, edges[index], edges[index + 1], 100 * share, "accent");
    panel.upright(1, "ink", 0.16, [0.4, 0.4]);
    const [left, top] = panel.place([1.08, 0.95 * max]);
    this.surface.label("the mean", left, top, { align: "left", ink: "ink", halo: true });
  }
}

/** @param {Panel} panel @param {number} from @param {number} to @param {number} value @param {string} ink */
function drawBar({ surface, x, y }, from, to, value, ink) {
  const [left, top] = [x.pixel(from), y.pixel(value)];
  surface.rectangle({ left, top, width: x.pixel(to) - left - 1, height: y.pixel(0) - top });
  surface.fill(ink);
}

customElements.define("sx-cube", Cube);
