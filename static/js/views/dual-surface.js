// An SVM's dual as a hill over two multipliers. `view.top` marks where the solver ended.

import { colour } from "../draw/palette.js";
import { coordinates, heightTrace, Plot } from "../draw/plotly.js";
import "../run/margins.js";
import { View } from "./view.js";

/** @import { Json, Pair, Shot } from "../types.js" */

class DualSurface extends View {
  #plot = new Plot(this, { x: 1.55, y: -0.85, z: 1.05 });

  /** @override */
  build() {
    this.append(this.#plot.element);
  }

  /** @override @param {Shot} shot */
  draw({ frame, timeline }) {
    const marksTop = this.scene.view.top && timeline.status === "converged";
    if (!this.changed("frame", frame, marksTop)) return;
    const { values, duals, alpha, dual } = /** @type {Json} */ (frame).surface;
    // The hill falls away steeply, and all of it would dwarf the top.
    const reach = Math.abs(dual) || 1;
    const contours = { z: { show: true, start: -reach, end: reach, size: reach / 8, color: colour("surface") } };
    const hill = { ...heightTrace(values, values, duals), cmin: -reach, cmax: 1.1 * reach, contours };
    // The name stands on a stalk, because the summit is too pale to write on in the dark theme.
    const top = {
      type: "scatter3d",
      mode: "lines+markers+text",
      ...coordinates([dual, dual + 0.55 * reach].map((height) => [alpha[0], alpha[1], height])),
      text: ["", "top"],
      line: { color: colour("accent"), width: 0.25 * this.#plot.em },
      textfont: { color: colour("ink"), size: 1.3 * this.#plot.em },
      marker: { color: colour("accent"), size: [1.2 * this.#plot.em, 0], opacity: 1 },
      hoverinfo: "none",
    };
    /** @type {Pair} */
    const span = [-0.1 * values.at(-1), values.at(-1)];
    this.#plot.draw(marksTop ? [hill, top] : [hill], {
      names: ["α₁", "α₂", "dual"],
      ranges: [span, span, [-reach, 1.7 * reach]],
      height: 0.75,
      label: "The dual over the first two multipliers",
    });
  }
}

customElements.define("sx-dual-surface", DualSurface);
