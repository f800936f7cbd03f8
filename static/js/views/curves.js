// Numbers over the run. The axes cover all that is known of it, so they hold still while it plays.
//
// `series` is a JSON list of {path, name, ink, dashed, run}, where `path` leads into a frame.
// `log` gives a log scale, `tight` one that need not reach 0, and `by-pass` draws a unit's passes as bars.
// While a question is open, the curves of held-out parts stay where the class last saw them.

import { assign, html, write } from "../dom.js";
import { drawAxes, roundUp, Scale, ticksWidth } from "../draw/axes.js";
import { Surface } from "../draw/surface.js";
import { short } from "../format.js";
import { get } from "../paths.js";
import { View } from "./view.js";

/** @import { Frame, Shot } from "../types.js" */
/** @import { Box } from "../draw/surface.js" */

/** @typedef {{path: string, name: string, ink?: string, dashed?: boolean, run?: string}} Series */
/** @typedef {{series: Series, xs: number[], ys: number[], steps: number[]}} Trace */

/** Decades on a log scale, below the largest value. */
const MOST_DECADES = 6;

/** Its dashes are longer, so that it differs from a validation curve by more than colour. @param {string} path */
const isTest = (path) => path.includes("test");
/** @param {Series} series */
const isHeldOut = ({ path }) => /test|validation/.test(path);

export class Curves extends View {
  #surface = new Surface(() => this.refresh());
  #legend = html("div", { class: "legend" });
  /** @type {Trace[]} */
  #traces = [];
  #x = new Scale(0, 1, 0, 1);
  /** @type {[number, number]} */
  #range = [0, 1];
  /** The step up to which held-out curves are drawn. */
  #told = -1;
  /** Earlier runs to compare with. @type {{series: Series, frames: Frame[]}[]} */
  overlays = [];

  /** @override */
  build() {
    const paths = this.option("series", []).map((/** @type {Series} */ { path }) => path.split(".")[0]);
    this.needs = { frame: ["losses", "scores", "machines"].filter((extra) => paths.includes(extra)) };
    this.append(this.#legend, this.#surface.element);
    const seek = (/** @type {PointerEvent} */ event) => {
      const [trace] = this.#traces;
      if (!event.buttons || !trace?.xs.length) return;
      const distances = trace.xs.map((value) => Math.abs(this.#x.pixel(value) - this.#surface.locate(event)[0]));
      this.scene.player.seek(trace.steps[distances.indexOf(Math.min(...distances))]);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      this.#surface.element.addEventListener(type, seek);
  }

  /** @param {Series} series @param {Frame[]} frames @returns {Trace} */
  #trace(series, frames) {
    const byPass = this.hasAttribute("by-pass");
    const known = frames.filter((frame) => get(frame, series.path) != null && (!byPass || frame.case?.ends_pass));
    return {
      series,
      xs: known.map((frame) => (byPass ? (frame.case?.pass_index ?? 0) + 1 : (frame.decay ?? frame.step))),
      ys: known.map((frame) => get(frame, series.path)),
      steps: known.map(({ step }) => step),
    };
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { scene } = this;
    const timelineOf = (/** @type {Series} */ { run }) => (run ? scene.shot(run) : shot).timeline;
    const hidesTest = !!scene.view.hide?.includes("test");
    const grown = this.changed(
      "frames",
      hidesTest,
      this.overlays,
      ...scene.player.timelines.map(({ frames }) => frames.at(-1)),
    );
    if (grown) {
      /** @type {Series[]} */
      const series = this.option("series", []);
      const traces = series.map((each) => this.#trace(each, timelineOf(each).frames));
      this.#traces = traces.filter(({ ys }, index) => ys.length || index === 0);
      this.#traces.push(...this.overlays.map(({ series, frames }) => ({ ...this.#trace(series, frames), steps: [] })));
      if (hidesTest) this.#traces = this.#traces.filter(({ series: { path } }) => !isTest(path));
      this.#range = this.#rangeOf(this.#traces.flatMap(({ ys }) => ys));
    }
    const { step } = scene.player;
    if (this.changed("run", shot.timeline)) this.#told = -1;
    this.#told = this.isCovered() ? Math.min(this.#told, step) : step;
    if (!this.changed("step", step, this.#told) && !grown) return;
    if (this.#surface.clear()) this.#drawChart(shot, step);
    this.#writeLegend(step);
  }

  /** @param {number[]} values @returns {[number, number]} */
  #rangeOf(values) {
    const high = values.reduce((a, b) => Math.max(a, b), 0) || 1;
    if (this.hasAttribute("tight")) {
      const least = Math.min(high, ...values);
      const unit = roundUp((high - least || high) / 8);
      return [Math.max(0, unit * Math.ceil(least / unit - 1.2)), unit * Math.ceil(high / unit)];
    }
    if (!this.hasAttribute("log"))
      return [0, [0.3, 0.4, 0.5, 0.6, 0.8, 1].map((share) => share * roundUp(high)).find((top) => top >= high) ?? high];
    const top = Math.ceil(Math.log10(high));
    const low = values.reduce((a, b) => (b > 0 ? Math.min(a, b) : a), high);
    return [
      10 ** Math.min(Math.floor(Math.log10(high)) - 1, Math.max(top - MOST_DECADES, Math.floor(Math.log10(low)))),
      roundUp(high),
    ];
  }

  /** @param {number} step */
  #writeLegend(step) {
    const traces = this.hasAttribute("by-pass") ? [] : this.#traces.filter(({ series }) => series.name);
    if (
      this.differs(
        "legend",
        traces.map(({ series }) => series),
      )
    ) {
      const key = (/** @type {Series} */ { ink = "ink", dashed, path }) =>
        html("i", {
          class: `key line${dashed ? " dashed" : ""}${isTest(path) ? " long" : ""}`,
          style: `color: var(--${ink})`,
        });
      this.#legend.replaceChildren(
        ...traces.map(({ series }) =>
          html("span", {}, key(series), series.name, html("b", { "data-answer": isHeldOut(series) })),
        ),
      );
      assign(this.#surface.canvas, {
        "aria-label": `Chart of ${this.#traces.map(({ series }) => series.name).join(", ")}`,
      });
    }
    for (const [index, { ys, steps }] of traces.entries()) {
      const value = ys.at(steps.findLastIndex((each) => each <= step));
      write(this.#legend.querySelectorAll("b")[index], short(value));
    }
  }

  /** @param {Shot} shot @param {number} step */
  #drawChart({ timeline, frame, model }, step) {
    const surface = this.#surface;
    const { em, width, height } = surface;
    const [top, bottom] = [0.6 * em, height - 2.6 * em];
    const y = new Scale(...this.#range, bottom, top, this.hasAttribute("log") ? "log" : "linear");
    const left = 0.6 * em + Math.max(ticksWidth(surface, y), 1.7 * em);
    const box = { left, top, width: width - left - 0.5 * em, height: bottom - top };
    const byPass = this.hasAttribute("by-pass");
    const last = Math.max(1, ...this.#traces.map(({ xs }) => xs.at(-1) ?? 0));
    const right = box.left + box.width;
    const { high, low } = timeline.run.study ?? {};
    if (frame.decay) this.#x = new Scale(low, high, left, right, "log");
    else if (byPass) this.#x = new Scale(0.5, last + 0.5, left, right);
    else
      this.#x = new Scale(
        0,
        Math.max(last, this.scene.player.end),
        left,
        right,
        model.kind === "unit" ? "linear" : "log1p",
      );
    const wholeY = this.#traces.every(({ ys }) => ys.every(Number.isInteger));
    drawAxes(surface, box, this.#x, y, { wholeX: true, wholeY });
    surface.label(byPass ? "pass" : timeline.stepName.toLowerCase(), left + box.width / 2, height - 0.6 * em, {
      ink: "ink",
    });
    const marked = [
      ...(timeline.run.past ?? []).slice(1).map(({ from }) => from),
      timeline.run.from,
      timeline.ended && timeline.bestStep,
    ];
    for (const mark of marked.filter((each) => each && each <= step)) {
      surface.trace([box.top, box.top + box.height].map((end) => [this.#x.pixel(Number(mark)), end]));
      surface.stroke("accent", 0.08, [0.2, 0.25]);
    }
    for (const trace of this.#traces) {
      if (byPass) this.#drawBars(trace, box, y, step);
      else if (isHeldOut(trace.series) && trace.steps.length) this.#drawLine(trace, box, y, this.#told);
      else {
        // A short path is all computed at once, so the part still to come is shown faintly.
        if (timeline.isShort)
          this.#drawLine({ ...trace, series: { ...trace.series, ink: "faint" }, steps: [] }, box, y, step);
        this.#drawLine(trace, box, y, step);
      }
    }
    if (timeline.ended && timeline.bestStep && timeline.bestStep <= step) {
      const across = this.#x.pixel(timeline.bestStep);
      const fitsRight = across < left + box.width / 2;
      surface.label(`best: ${timeline.bestStep}`, across + (fitsRight ? 0.3 : -0.3) * em, box.top + 0.6 * em, {
        align: fitsRight ? "left" : "right",
        ink: "accent",
        halo: true,
      });
    }
  }

  /** @param {Trace} trace @param {Box} box @param {Scale} y @param {number} step */
  #drawLine({ series: { ink = "ink", dashed, path }, xs, ys, steps }, box, y, step) {
    const surface = this.#surface;
    const count = steps.length ? steps.findLastIndex((each) => each <= step) + 1 : xs.length;
    /** @type {number[][]} */
    const line = [];
    for (let index = 0; index < count; index++) {
      const across = this.#x.pixel(xs[index]);
      const isApart = index === count - 1 || across - (line.at(-1)?.[0] ?? -1) >= 0.7;
      if (isApart) line.push([across, Math.min(y.pixel(ys[index]), box.top + box.height)]);
    }
    surface.trace(line);
    surface.stroke(ink, steps.length ? 0.15 : 0.1, dashed ? [isTest(path) ? 0.75 : 0.3, 0.3] : []);
    const [across, up] = line.at(-1) ?? [];
    if (!steps.length || !count) return;
    surface.circle(across, up, 0.27 * surface.em);
    surface.fill(ink);
  }

  /** @param {Trace} trace @param {Box} box @param {Scale} y @param {number} step */
  #drawBars({ series: { ink = "ink" }, xs, ys, steps }, box, y, step) {
    const surface = this.#surface;
    const width = Math.max(1, 0.6 * (this.#x.pixel(2) - this.#x.pixel(1)));
    for (const [index, pass] of xs.entries()) {
      const top = Math.min(y.pixel(ys[index]), y.pixel(0) - 2);
      surface.rectangle(
        { left: this.#x.pixel(pass) - width / 2, top, width, height: box.top + box.height - top },
        Math.min(3, width / 4),
      );
      surface.fill(ink, steps[index] <= step ? 0.9 : 0.15);
    }
  }
}

customElements.define("sx-curves", Curves);
