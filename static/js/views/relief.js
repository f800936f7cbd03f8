// A network's output as a surface over its two inputs. The height axis covers at least `heights`, a JSON pair.

import { post } from "../api.js";
import { html, write } from "../dom.js";
import { heightTrace, Plot } from "../draw/plotly.js";
import { fixed, symbol } from "../format.js";
import { axesOf } from "../run/pictures.js";
import { View } from "./view.js";

/** @import { Json, Pair, Shot } from "../types.js" */

const POINTS = 81;

/** @param {Json} axis */
const valuesOf = ({ min, max }) => Array.from({ length: POINTS }, (_, i) => min + ((max - min) * i) / (POINTS - 1));

class Relief extends View {
  #plot = new Plot(this, { x: 0.85, y: -1.6, z: 0.95 });
  #caption = html("p", { class: "aside" });
  #aborter = new AbortController();

  /** @override */
  build() {
    this.append(this.#plot.element, this.#caption);
  }

  /** @override @param {Shot} shot */
  draw({ model, frame, points }) {
    if (!this.changed("frame", frame)) return;
    const axes = axesOf(points, this.scene.view).map((axis) => ({ ...axis, points: POINTS }));
    this.#aborter.abort();
    this.#aborter = new AbortController();
    const signal = AbortSignal.any([this.#aborter.signal, this.leaving.signal]);
    post("grid", { model: { ...model, weights: frame.weights }, axes }, signal)
      .then(({ outputs }) => this.#show(axes, outputs, points.inputs))
      .catch(this.scene.report);
  }

  /** @param {Json[]} axes @param {number[][][]} outputs @param {string[]} inputs */
  #show(axes, outputs, inputs) {
    const heights = outputs.map((row) => row.map(([height]) => height));
    const [low, high] = [Math.min(...heights.flat()), Math.max(...heights.flat())];
    const [floor, ceiling] = this.option("heights", [0, 1]);
    const [cmin, cmax] = [Math.min(floor, low), Math.max(ceiling, high)];
    /** Room underneath keeps the lowest height's label clear of the first input's. @type {Pair} */
    const range = [cmin - 0.1 * (cmax - cmin), cmax + 0.02];
    const trace = { ...heightTrace(valuesOf(axes[0]), valuesOf(axes[1]), heights), cmin, cmax };
    const label = `The output runs from ${fixed(low)} to ${fixed(high)}`;
    write(this.#caption, `${label}. Drag to turn it.`);
    const names = [...axes.map(({ input }) => symbol(inputs[input])), "y"];
    this.#plot.draw([trace], { names, ranges: [undefined, undefined, range], height: 0.8, label });
  }
}

customElements.define("sx-relief", Relief);
