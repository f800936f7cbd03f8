// The error against the number of training cases: each part's mean, and a band from its best run to its worst.

import { assign, html } from "../dom.js";
import { Panel } from "../draw/panel.js";
import { Surface } from "../draw/surface.js";
import { PART_NAMES, short, whole } from "../format.js";
import { StudyEnquiry } from "../run/enquiry.js";
import { View } from "./view.js";

/** @import { Json, Part } from "../types.js" */

/** @type {Record<Part, string>} */
const INKS = { train: "ink", validation: "positive", test: "accent" };

class LearningCurve extends View {
  #surface = new Surface(() => this.refresh());
  #legend = html("div", { class: "legend" });
  #study = new StudyEnquiry(this, "learning-curve");

  /** @override */
  build() {
    this.append(this.#legend, this.#surface.element);
  }

  /** @override */
  update() {
    const { data, model, method, study } = this.scene.settings;
    const line = this.#study.linesOf({ data, model, method, ...study }).at(-1);
    if (!this.changed("line", line) || !this.#surface.clear() || !line) return;
    const curve = line.result ?? line.so_far;
    const parts = /** @type {Part[]} */ (Object.keys(INKS)).filter((part) => curve.points[0]?.[part]);
    const key = (/** @type {Part} */ part) =>
      html("i", { class: `key line${part === "train" ? "" : " dashed"}`, style: `color: var(--${INKS[part]})` });
    this.#legend.replaceChildren(
      ...parts.map((part) => html("span", {}, key(part), PART_NAMES[part])),
      html("span", {}, line.result ? "Bands: best to worst run" : `${line.done} of ${line.total} fits`),
    );
    this.#drawChart(curve, parts);
  }

  /** @param {Json} curve @param {Part[]} parts */
  #drawChart({ measure, cases, points, weights, advised_cases: advised }, parts) {
    const surface = this.#surface;
    const [unit, name] = measure === "rmse" ? [1, "root mean square error"] : [100, "cases wrong, %"];
    /** @type {(part: Part, key: string) => number[]} */
    const column = (part, key) => points.map((/** @type {Json} */ point) => unit * point[part][key]);
    const top = Math.max(...parts.flatMap((part) => column(part, "worst")), 0) || 1;
    const panel = new Panel(
      surface,
      [0, 1],
      { range: [cases[0] / 1.25, 1.25 * Math.max(advised, cases.at(-1))], name: "training cases", kind: "log" },
      { range: [-0.07 * top, 1.08 * top], name },
    );
    const { box } = panel;
    const rule = panel.x.pixel(advised);
    surface.trace([box.top, box.top + box.height].map((end) => [rule, end])).stroke("positive", 0.14);
    const text = `10 × ${whole(weights)} weights = ${whole(advised)} cases`;
    const isLeft = rule < box.left + box.width / 2;
    const style = { align: /** @type {CanvasTextAlign} */ (isLeft ? "left" : "right"), ink: "positive", halo: true };
    surface.label(text, rule + (isLeft ? 0.5 : -0.5) * surface.em, box.top + 1.2 * surface.em, style);
    for (const part of parts) this.#drawPart(panel, part, cases.slice(0, points.length), (key) => column(part, key));
    const means = parts.map(
      (part) =>
        `${PART_NAMES[part]} ${column(part, "mean")
          .map((mean) => short(mean, 2))
          .join(", ")}`,
    );
    assign(surface.canvas, { "aria-label": `${text}. By ${cases.join(", ")} cases, ${name}: ${means.join("; ")}` });
  }

  /** @param {Panel} panel @param {Part} part @param {number[]} cases @param {(key: string) => number[]} column */
  #drawPart(panel, part, cases, column) {
    const [surface, ink] = [this.#surface, INKS[part]];
    const [best, worst, means] = ["best", "worst", "mean"].map((key) => panel.places(cases, column(key)));
    surface.trace([...best, ...worst.toReversed()]).fill(ink, 0.12);
    surface.trace(means).stroke(ink, 0.2, part === "train" ? [] : [0.5, 0.3]);
    for (const [index, [x, y]] of means.entries()) {
      surface.circle(x, y, 0.32 * surface.em);
      surface.fill(ink);
      surface.label(short(column("mean")[index], 2), x, y + (part === "train" ? 1.1 : -1.1) * surface.em, {
        ink,
        halo: true,
      });
    }
  }
}

customElements.define("sx-learning-curve", LearningCurve);
