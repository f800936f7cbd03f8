// The error against the number of training cases: each part's mean, and a band from its best run to its worst.

import { html } from "../dom.js";
import { Panel } from "../draw/panel.js";
import { PART_NAMES, short, whole } from "../format.js";
import { StudyEnquiry } from "../run/enquiry.js";
import { Chart, FIT_INK, lineKey, PART_INKS } from "./chart.js";

/** @import { Json, Part } from "../types.js" */

/** Per cent wrong. It keeps the axis still as the fits arrive, and from one network to the next. */
const LEAST_TOP = 40;

class LearningCurve extends Chart {
  #study = new StudyEnquiry(this, "learning-curve");

  /** @override */
  build() {
    super.build();
    this.prepend(this.legend);
  }

  /** @override */
  update() {
    const { data, model, method, study } = this.scene.settings;
    const line = this.#study.linesOf({ data, model, method, ...study }).at(-1);
    if (!this.changed("line", line) || !this.surface.clear() || !line) return;
    const curve = line.result ?? line.so_far;
    const parts = /** @type {Part[]} */ (Object.keys(PART_INKS)).filter((part) => curve.points[0]?.[part]);
    this.legend.replaceChildren(
      ...parts.map((part) => lineKey(PART_NAMES[part], PART_INKS[part], part !== "train")),
      html("span", {}, line.result ? "Bands: best to worst run" : `${line.done} of ${line.total} fits`),
    );
    this.#drawChart(curve, parts);
  }

  /** @param {Json} curve @param {Part[]} parts */
  #drawChart({ measure, cases, points, weights, advised_cases: advised }, parts) {
    const { surface } = this;
    const [unit, name] = measure === "rmse" ? [1, "RMS error"] : [100, "cases wrong, %"];
    /** @type {(part: Part, key: string) => number[]} */
    const column = (part, key) => points.map((/** @type {Json} */ point) => unit * point[part][key]);
    const worst = Math.max(...parts.flatMap((part) => column(part, "worst")));
    const top = Math.max(worst, measure === "rmse" ? 0 : LEAST_TOP) || 1;
    const panel = new Panel(
      surface,
      { name: "training cases", min: cases[0] / 1.25, max: 1.25 * Math.max(advised, cases.at(-1)), kind: "log" },
      { name, min: 0, max: 1.08 * top },
      { foot: 0.07 },
    );
    const { box } = panel;
    const rule = panel.x.pixel(advised);
    panel.upright(advised, FIT_INK, 0.14);
    const text = `10 × ${whole(weights)} weights = ${whole(advised)} cases`;
    const isLeft = rule < box.left + box.width / 2;
    const style = { align: /** @type {CanvasTextAlign} */ (isLeft ? "left" : "right"), ink: "ink", halo: true };
    surface.label(text, rule + (isLeft ? 0.5 : -0.5) * surface.em, box.top + 1.2 * surface.em, style);
    for (const part of parts) this.#drawPart(panel, part, cases.slice(0, points.length), (key) => column(part, key));
    const means = parts.map(
      (part) =>
        `${PART_NAMES[part]} ${column(part, "mean")
          .map((mean) => short(mean, 2))
          .join(", ")}`,
    );
    this.describe(`${text}. By ${cases.join(", ")} cases, ${name}: ${means.join("; ")}`);
  }

  /** @param {Panel} panel @param {Part} part @param {number[]} cases @param {(key: string) => number[]} column */
  #drawPart(panel, part, cases, column) {
    const [surface, ink] = [this.surface, PART_INKS[part]];
    const [best, worst, means] = ["best", "worst", "mean"].map((key) => panel.places(cases, column(key)));
    surface.trace([...best, ...worst.toReversed()]).fill(ink, 0.12);
    surface.trace(means).stroke(ink, 0.2, part === "train" ? [] : [0.5, 0.3]);
    for (const [index, [x, y]] of means.entries()) {
      panel.dot([x, y], 0.32, ink);
      surface.label(short(column("mean")[index], 2), x, y + (part === "train" ? 1.1 : -1.1) * surface.em, {
        ink,
        halo: true,
      });
    }
  }
}

customElements.define("sx-learning-curve", LearningCurve);
