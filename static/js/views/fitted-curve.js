// One-input regression: the points by part, the network's curve, and under it the residuals or the units' shares.
//
// `under` is "residuals" or "shares". A drag, or the arrow keys, redraws the targets that it passes.
// When early stopping has ended a run, the restored curve is drawn over the last one.

import { post } from "../api.js";
import { html, svg } from "../dom.js";
import { colour, markerPath } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { shownRows } from "../draw/points.js";
import { Sketch } from "../draw/sketch.js";
import { PART_NAMES, short, whole } from "../format.js";
import { Enquiry, FrameEnquiry } from "../run/enquiry.js";
import { Chart, FIT_INK, lineKey, PART_INKS } from "./chart.js";

/** @import { Json, Pair, Part, Points, Shot } from "../types.js" */

const CURVE_POINTS = 240;
const SHARE_INKS = ["class-0", "class-2", "class-3", "class-4", "class-5", "class-8"];
const MOST_NUMBERED = 5;
const MARKERS = { train: 0, validation: 3, test: 1 };

/** @param {number[]} values */
const reachOf = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);

/** @param {Part} part */
function keyOf(part) {
  const [ink, marker] = [PART_INKS[part], MARKERS[part]];
  const paint = { stroke: `var(--${ink})`, "stroke-width": 0.4, fill: part === "train" ? `var(--${ink})` : "none" };
  const shape = svg("path", { d: markerPath(marker), ...paint });
  return html("span", {}, svg("svg", { class: "marker", viewBox: "-1.7 -1.7 3.4 3.4" }, shape), PART_NAMES[part]);
}

class FittedCurve extends Chart {
  /** @override */
  needs = { frame: ["scores"] };
  #current = new FrameEnquiry(this, "fitted-curve");
  #restored = new FrameEnquiry(this, "fitted-curve");
  #sketch = new Sketch(this, this.surface);
  /** How far the shares reach when the run has ended. Their axis is set by this, so it holds still on the way. */
  #sharesReach = 0;
  #ending = new Enquiry(this, async ({ axis, ...run }, signal) => {
    const { model } = await post("fit", run, signal);
    this.#sharesReach = reachOf((await post("fitted-curve", { data: run.data, model, axis }, signal)).shares.flat());
  });

  /** @override */
  build() {
    super.build();
    this.prepend(this.legend);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { points, timeline, frame, model } = shot;
    const [min, max] = points.bounds[0];
    const fields = { axis: { input: 0, min, max, points: CURVE_POINTS } };
    const { bestStep } = timeline;
    const isRestored =
      timeline.ended &&
      timeline.status !== "diverged" &&
      frame.step === timeline.head &&
      (bestStep ?? Infinity) < frame.step;
    const best = isRestored && this.#restored.about({ ...shot, frame: { ...frame, weights: model.weights } }, fields);
    const last = this.#current.about(shot, fields);
    const { unit } = this.scene.focus;
    const { targets, cursor } = this.#sketch;
    const under = this.getAttribute("under");
    const { data, model: start, method } = timeline.run;
    if (under === "shares") this.#ending.follow({ data, model: start, method, ...fields });
    if (!last || !this.changed("curve", last, best, points, String(unit), targets, cursor, this.#sharesReach)) return;
    this.#writeLegend(shot, !!best);
    if (!this.surface.clear()) return;
    this.#drawFit(points, best || last, best && last);
    if (under === "residuals") this.#drawResiduals(points, (best || last).residuals);
    if (under === "shares") this.#drawShares(points, best || last, unit?.[0] === 0 ? unit[1] : undefined);
  }

  /** @param {Shot} shot @param {boolean} isRestored */
  #writeLegend({ points, timeline, frame, model }, isRestored) {
    const shown = isRestored ? timeline.frameAt(timeline.bestStep ?? 0) : frame;
    const part = shown.scores?.validation ? "validation" : "train";
    const [measure, error] = [`${PART_NAMES[part].toLowerCase()} error`, short(shown.scores?.[part]?.rmse)];
    const stepOf = (/** @type {Json} */ { step }) => `${timeline.stepName} ${whole(step)}`;
    const name = isRestored ? `${stepOf(shown)}, restored` : `1-${[...model.hidden, 1].join("-")} network`;
    const curves = [lineKey(`${name}: ${measure} `, FIT_INK)];
    curves[0].append(html("b", { "data-answer": part === "validation" }, error));
    if (isRestored) curves.push(lineKey(stepOf(frame), "muted", true));
    const parts = /** @type {Part[]} */ (Object.keys(points.parts));
    this.legend.replaceChildren(html("div", {}, ...parts.map(keyOf)), html("div", {}, ...curves));
    this.describe(`The fitted curve, with a ${measure} of ${error}`);
  }

  /** @param {Points} points @param {Json} curve @param {Json | false | null} abandoned */
  #drawFit(points, curve, abandoned) {
    const { surface } = this;
    const given = (points.targets ?? []).map(([target]) => target);
    const reach = this.#reach(points);
    const [min, max] = points.bounds[0];
    const across = { name: this.hasAttribute("under") ? "" : points.inputs[0], min, max };
    const up = { name: "target and output", min: -reach, max: reach };
    const panel = new Panel(surface, across, up, { band: [0, this.#foot] });
    const xs = points.x.map(([x]) => x);
    const { targets, cursor } = this.#sketch;
    const places = panel.places(xs, targets ?? given);
    this.#sketch.follow(panel, xs, given);
    panel.within(() => {
      if (abandoned) panel.line(curve.x, abandoned.outputs, "muted", 0.11, [0.3, 0.3]);
      if (!targets) this.#drawSticks(points, places, panel.places(xs, curve.fitted));
      panel.line(curve.x, curve.outputs, FIT_INK, 0.26, [], targets ? 0.25 : 1);
      this.#drawPoints(points, places);
      if (cursor === null) return;
      surface.circle(...places[cursor], 0.9 * surface.em);
      surface.stroke("accent", 0.14);
    });
  }

  /** It follows the targets alone, so that the axes hold still while a run plays. @param {Points} points */
  #reach({ targets }) {
    return Math.max(Number(this.getAttribute("reach") ?? 2.5), 1.02 * reachOf(targets?.flat() ?? []));
  }

  /** The share of the height that the top chart takes. */
  get #foot() {
    return { residuals: 0.7, shares: 0.5 }[this.getAttribute("under") ?? ""] ?? 1;
  }

  /** @param {Points} points @param {number} reach @param {string} name */
  #lowerPanel({ bounds, inputs }, reach, name) {
    const [[min, max]] = bounds;
    const up = { name, min: -reach, max: reach };
    const panel = new Panel(this.surface, { name: inputs[0], min, max }, up, { band: [this.#foot, 1] });
    panel.level(0, "muted", 0.07);
    return panel;
  }

  /** @param {Points} points @param {number[]} residuals */
  #drawResiduals(points, residuals) {
    const panel = this.#lowerPanel(points, 0.5 * this.#reach(points), "residual");
    const xs = points.x.map(([x]) => x);
    const places = panel.places(xs, residuals);
    this.#drawOverflows(panel, points, residuals);
    panel.within(() => {
      this.#drawSticks(
        points,
        places,
        places.map(([x]) => [x, panel.y.pixel(0)]),
      );
      this.#drawPoints(points, places, 0.7);
    });
  }

  /** An arrowhead for each value beyond the axis. @param {Panel} panel @param {Points} points @param {number[]} values */
  #drawOverflows(panel, points, values) {
    const size = 0.3 * this.surface.em;
    for (const { row, part } of shownRows(points, true)) {
      if (Math.abs(values[row]) <= panel.y.max) continue;
      const sign = Math.sign(values[row]);
      const [x, y] = panel.place([points.x[row][0], sign * panel.y.max]);
      const head = [-1, 0, 1].map((side) => [x + side * size, y + sign * (1 + Math.abs(side) * 1.4 * size)]);
      this.surface.trace(head).stroke(PART_INKS[part], 0.12);
    }
  }

  /** @param {Points} points @param {Json} curve @param {number} [lit] */
  #drawShares(points, { x, shares }, lit) {
    const { surface } = this;
    const reach = Math.max(this.#reach(points), 1.25 * this.#sharesReach);
    const panel = this.#lowerPanel(points, reach, "each unit’s share");
    for (const [unit, share] of shares.entries()) {
      const ink = SHARE_INKS[unit % SHARE_INKS.length];
      const isDim = lit !== undefined && lit !== unit;
      panel.line(x, share, ink, unit === lit ? 0.3 : 0.18, [], isDim ? 0.15 : 1);
      if (isDim || (shares.length > MOST_NUMBERED && unit !== lit)) continue;
      const at = Math.round((0.09 + (0.82 * unit) / Math.max(1, shares.length - 1)) * (x.length - 1));
      const [left, top] = panel.place([x[at], share[at]]);
      panel.within(() => surface.label(`unit ${unit + 1}`, left, top - 0.8 * surface.em, { ink, halo: true }));
    }
  }

  /** @param {Points} points @param {Pair[]} from @param {Pair[]} to */
  #drawSticks(points, from, to) {
    for (const { row, part } of shownRows(points, true))
      this.surface.trace([from[row], to[row]]).stroke(PART_INKS[part], 0.09, [], 0.45);
  }

  /** @param {Points} points @param {Pair[]} places */
  #drawPoints(points, places, size = 1) {
    const { pen, em, width } = this.surface;
    const radius = size * Math.min(0.36 * em, (0.45 * width) / places.length);
    for (const { row, part } of shownRows(points, true)) {
      const [ink, marker] = [PART_INKS[part], MARKERS[part]];
      const shape = new Path2D();
      shape.addPath(new Path2D(markerPath(marker)), new DOMMatrix([radius, 0, 0, radius, ...places[row]]));
      pen.setLineDash([]);
      Object.assign(pen, { fillStyle: colour(part === "train" ? ink : "surface"), strokeStyle: colour(ink) });
      pen.lineWidth = 0.38 * radius;
      pen.fill(shape);
      if (part !== "train") pen.stroke(shape);
    }
  }
}

customElements.define("sx-fitted-curve", FittedCurve);
