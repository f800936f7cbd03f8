// The first `view.first` values of a series and, with `view.trend`, their moving mean.

import { assign } from "../dom.js";
import { rangeOf, SeriesChart } from "../draw/series.js";
import { Surface } from "../draw/surface.js";
import "../run/ready-made.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

class Seasons extends View {
  #surface = new Surface(() => this.refresh());
  /** How many values are on screen. It eases towards the number asked for, so that a zoom can be followed. */
  #count = 0;

  /** @override */
  build() {
    assign(this.#surface.canvas, { "aria-label": "The series and its trend" });
    this.append(this.#surface.element);
  }

  /** @override @param {Shot} shot */
  draw({ frame, timeline }) {
    const { values, trend } = /** @type {Json} */ (frame).series;
    const { view } = this.scene;
    const goal = Math.max(2, Math.min(Number(view.first) || Infinity, values.length));
    const arrives = !this.#count || STILLNESS.matches || Math.abs(goal - this.#count) < 0.5;
    this.#count = arrives ? goal : this.#count * (goal / this.#count) ** 0.1;
    if (!arrives) this.scene.redraw();
    if (!this.changed("all", frame, view, this.#count) || !this.#surface.clear()) return;
    const range = rangeOf(values.slice(0, Math.ceil(this.#count)));
    const chart = new SeriesChart(this.#surface, timeline.run.data, [0, this.#count - 1], range);
    chart.line(values, (place) => place, "class-0", 0.15);
    if (view.trend) chart.line(trend, (place) => place, "class-1", 0.36);
  }
}

customElements.define("sx-seasons", Seasons);
