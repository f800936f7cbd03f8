// How the model's answers agree with the truth, case by case, whatever the number of inputs.
// Numbers: predicted against true. Classes: a row for each, with the chance that the model gives to the true one.

import { post } from "../api.js";
import { html } from "../dom.js";
import { className, legendOf } from "../draw/legend.js";
import { Panel } from "../draw/panel.js";
import { drawPoints, markerRadius, shownRows } from "../draw/points.js";
import { whole } from "../format.js";
import { same } from "../paths.js";
import { Enquiry } from "../run/enquiry.js";
import { Chart } from "./chart.js";

/** @import { Json, Pair, Part, Points, Shot } from "../types.js" */

/** Beyond this many, an even sample is asked about. */
const MOST_CASES = 1000;
/** Spreads the cases of a class evenly over its row. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

class Agreement extends Chart {
  /** @type {{row: number, part: Part}[]} */
  #rows = [];
  /** @type {number[][]} */
  #x = [];
  /** @type {{x: number[][], outputs: number[][], labels: unknown[] | null} | null} */
  #answer = null;
  /** @type {Map<number, Pair>} */
  #places = new Map();
  #enquiry = new Enquiry(
    this,
    async (request, signal) => {
      this.#answer = { ...(await post("predict", request, signal)), x: request.x };
    },
    { patient: true },
  );

  /** @override */
  build() {
    super.build();
    this.describe("The model’s answer for each case, against the truth");
    this.append(this.legend);
    const { element } = this.surface;
    element.addEventListener("pointermove", (event) => this.scene.point(this.#focusAt(event)));
    element.addEventListener("pointerleave", () => this.scene.point({}));
    element.addEventListener("click", (event) => this.scene.pick(this.#focusAt(event)));
  }

  /** @param {MouseEvent} event */
  #focusAt(event) {
    const [x, y] = this.surface.locate(event);
    const distances = [...this.#places].map(([row, place]) => [Math.hypot(place[0] - x, place[1] - y), row]);
    const [distance, row] = distances.reduce((a, b) => (b[0] < a[0] ? b : a), [Infinity]);
    return distance < this.surface.em ? { row } : {};
  }

  /** @override @param {Shot} shot */
  draw({ points, model, frame }) {
    const { view, focus } = this.scene;
    const withHeldOut = view.test !== false && !view.hide?.includes("test");
    if (this.changed("points", points, withHeldOut)) {
      const all = shownRows(points, withHeldOut);
      this.#rows = all.filter((_, index) => index % Math.ceil(all.length / MOST_CASES) === 0);
      this.#x = this.#rows.map(({ row }) => points.x[row]);
      const [key, name] = points.classes ? ["key line dashed long", "a blind guess"] : ["key line", "a perfect answer"];
      this.legend.replaceChildren(...legendOf(points, withHeldOut), html("span", {}, html("i", { class: key }), name));
      if (all.length > MOST_CASES) this.legend.append(html("span", {}, `a sample of ${whole(this.#rows.length)}`));
    }
    this.#enquiry.follow({ model: { ...model, weights: frame.weights }, x: this.#x });
    const answer = this.#answer;
    if (!answer || !this.changed("answer", answer, this.#x, focus.row)) return;
    if (!same(answer.x, this.#x) || !this.surface.clear()) return;
    if (answer.outputs[0].length < (points.classes?.length ?? 0)) return;
    const panel = points.classes ? this.#placeClasses(points, answer) : this.#placeNumbers(points, answer);
    const radius = Math.max(0.2 * this.surface.em, 0.8 * markerRadius(this.#rows.length, panel.box.width));
    const place = (/** @type {number} */ row) => /** @type {Pair} */ (this.#places.get(row));
    drawPoints(this.surface, points, this.#rows, place, radius);
    for (const [index, { row }] of this.#rows.entries()) {
      const isWrong = answer.labels && answer.labels[index] !== points.classes?.[points.labels?.[row] ?? 0];
      if (!isWrong && row !== focus.row) continue;
      this.surface.circle(...place(row), (row === focus.row ? 2.4 : 1.85) * radius);
      this.surface.stroke(row === focus.row ? "accent" : "wrong", 0.11);
    }
  }

  /** The axes follow the truth alone, so they hold still; an answer beyond them stands at the edge. @param {Points} points @param {Json} answer */
  #placeNumbers({ targets }, { outputs }) {
    const truths = this.#rows.map(({ row }) => targets?.[row][0] ?? 0);
    const [low, high] = [Math.min(...truths), Math.max(...truths)];
    const margin = 0.1 * (high - low) || 1;
    const range = { min: low - margin, max: high + margin };
    const [name = targets?.[0].length === 1 ? "value" : "first value"] = [this.scene.settings.data.target].flat();
    const [across, up] = ["true", "predicted"].map((word) => ({ ...range, name: `${word} ${name}` }));
    const panel = new Panel(this.surface, across, up);
    panel.line([range.min, range.max], [range.min, range.max], "ink", 0.14);
    const held = (/** @type {number} */ value) => Math.min(range.max, Math.max(range.min, value));
    this.#places = new Map(
      this.#rows.map(({ row }, index) => [row, panel.place([truths[index], held(outputs[index][0])])]),
    );
    return panel;
  }

  /** @param {Points} points @param {Json} answer */
  #placeClasses({ classes, labels }, { outputs }) {
    const { surface } = this;
    const names = (classes ?? []).map(className);
    const across = { name: "chance given to the true class", min: -0.04, max: 1.04 };
    // A range of no length has no ticks, so the rows' names are the only marks along it.
    const panel = new Panel(surface, across, { name: "true class", min: 0, max: 0 });
    const { left, top, width, height } = panel.box;
    const tall = height / names.length;
    panel.upright(1 / names.length, "muted", 0.14, [0.4, 0.4]);
    for (const [label, name] of names.entries()) {
      if (label) surface.trace([left, left + width].map((x) => [x, top + label * tall])).stroke("rule", 0.1);
      const [x, y] = [left + 0.5 * surface.em, top + label * tall + surface.em];
      surface.label(surface.fitted(name, width / 2), x, y, { align: "left", ink: "ink", halo: true });
    }
    this.#places = new Map(
      this.#rows.map(({ row }, index) => {
        const label = labels?.[row] ?? 0;
        const down = label + 0.2 + 0.7 * ((row * GOLDEN) % 1);
        return [row, [panel.x.pixel(outputs[index][label]), top + down * tall]];
      }),
    );
    return panel;
  }
}

customElements.define("sx-agreement", Agreement);
