// Points, a model's line through them, and each error as a stick. With `view.squared`, each stick grows a square.

import { Glide } from "../draw/glide.js";
import { Panel } from "../draw/panel.js";
import { fixed } from "../format.js";
import { Computed } from "../run/computed.js";
import { sources } from "../run/timeline.js";
import { Chart } from "./chart.js";

class Errors extends Computed {
  /** @override */
  answer() {
    return this.ask("fitted-values");
  }
}

sources.set("errors", Errors);

class ErrorSquares extends Chart {
  #glide = new Glide(600, () => this.refresh());

  /** @override @type {Chart["paint"]} */
  paint({ frame, points }) {
    const { surface } = this;
    const [across, up] = this.option("axes", []);
    const panel = new Panel(surface, across, up);
    const on = (/** @type {number[][]} */ values, /** @type {number} */ row) =>
      panel.place([points.x[row][0], values[row][0]]);
    const rows = [...points.x.keys()];
    const [grown, ...heights] = this.#glide.towards([Number(!!this.scene.view.squared), ...frame.outputs.flat()]);
    const outputs = heights.map((height) => [height]);
    const [[x0, y0], [x1, y1]] = [on(outputs, 0), on(outputs, rows.length - 1)];
    const { left, top, width, height } = panel.box;
    const ends = [left, left + width].map((x) => [x, y0 + ((y1 - y0) * (x - x0)) / (x1 - x0)]);
    if (ends.every(([, y]) => y > top + height - 1))
      surface.label("The line is below the chart", left + 0.5 * surface.em, top + surface.em, {
        ink: "wrong",
        align: "left",
      });
    panel.within(() => {
      for (const row of rows) this.#drawError(on(frame.targets, row), on(outputs, row)[1], grown);
      surface.trace(ends);
      surface.stroke("accent", 0.25);
      for (const row of rows) {
        const [[x, y], [error], [square]] = [on(frame.targets, row), frame.errors[row], frame.squares[row]];
        panel.dot([x, y], 0.45, "ink");
        const text = this.scene.view.squared ? fixed(square) : (error > 0 ? "+" : "") + fixed(error);
        surface.label(text, x, y + (error > 0 ? 1.3 : -1.3) * surface.em, { ink: "ink", halo: true });
      }
    });
  }

  /** @param {number[]} target @param {number} output Its height on the canvas. @param {number} grown How much of its square is drawn. */
  #drawError([x, y], output, grown) {
    const { surface } = this;
    const [side, ink] = [y - output, output < y ? "positive" : "negative"];
    if (grown) {
      surface.rectangle({ left: x, top: output, width: grown * side, height: side });
      surface.fill("wrong", 0.16);
      surface.stroke("wrong", 0.07);
    }
    surface.trace([y, output].map((end) => [x, end])).stroke(ink, 0.25);
  }
}

customElements.define("sx-error-squares", ErrorSquares);
