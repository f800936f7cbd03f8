// The first `view.first` values of a series and, with `view.trend`, their moving mean.

import { Glide } from "../draw/glide.js";
import { rangeOf, SeriesPanel } from "../draw/series.js";
import "../run/ready-made.js";
import { Chart, lineKey } from "./chart.js";

/** @import { Json, Shot } from "../types.js" */

class Seasons extends Chart {
  /** The logarithm of how many values are on screen, so that a zoom is even and can be followed. */
  #zoom = new Glide(1200, () => this.refresh());

  /** @override */
  build() {
    super.build();
    this.append(this.legend);
  }

  /** @override @param {Shot} shot */
  paint({ frame, timeline }) {
    const { values, trend } = /** @type {Json} */ (frame).series;
    const { view } = this.scene;
    const goal = Math.max(2, Math.min(Number(view.first) || Infinity, values.length));
    const count = Math.exp(this.#zoom.towards([Math.log(goal)])[0]);
    this.describe(`The first ${goal} values of the series${view.trend ? ", and their moving mean" : ""}`);
    const range = rangeOf(values.slice(0, Math.round(count)));
    const panel = new SeriesPanel(this.surface, timeline.run.data, [0, count - 1], range);
    panel.series(values, (place) => place, "muted", 0.15);
    if (view.trend) panel.series(trend, (place) => place, "accent", 0.3);
    const average = lineKey(`Average over ${timeline.run.study?.period} months`, "accent");
    this.legend.replaceChildren(lineKey("Each month", "muted"), ...(view.trend ? [average] : []));
  }
}

customElements.define("sx-seasons", Seasons);
