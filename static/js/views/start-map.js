// The start map: where a complete fit ends, for each start of two weights. It fills in as the fits finish.
// A click or an arrow key gives the scene's own run that cell's start, and plays it.

import { stream } from "../api.js";
import { assign } from "../dom.js";
import { fixed, short } from "../format.js";
import { patched, same } from "../paths.js";
import { Enquiry } from "../run/enquiry.js";
import { WeightMap } from "./weight-map.js";

/** @import { Json, Pair } from "../types.js" */

/** @type {Record<string, Pair>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

class StartMap extends WeightMap {
  /** @override */
  quantity = "final objective";
  #enquiry = new Enquiry(this, (request, signal) => {
    this.heights = null;
    return stream("studies/start-map", request, signal, (line) => this.#receive(line));
  });

  /** @override */
  build() {
    super.build();
    const { element } = this.surface;
    assign(element, {
      tabindex: 0,
      "data-arrows": true,
      role: "application",
      "aria-label": "Start map. The arrow keys move to another start, and replay it.",
    });
    element.addEventListener("click", (event) => {
      const [across, up] = this.surface.locate(event);
      this.#replay([this.x.value(across), this.y.value(up)]);
    });
    element.addEventListener("keydown", (event) => this.#move(event));
    this.plot.addEventListener("pick", (event) => {
      const { x, y } = /** @type {CustomEvent} */ (event).detail;
      this.#replay([x, y]);
    });
  }

  /** @override */
  draw() {
    const { settings } = this.scene;
    // The map is the same whichever of its cells is being replayed.
    const { data, model, method } = patched(settings, this.#startingAt([0, 0]));
    this.#enquiry.follow({ data, model, method, vary: this.vary([0, 0]) });
    this.paint(this.varied(settings.model.weights ?? []));
  }

  /** @override @param {number[]} point */
  caption(point) {
    const [a, b] = point.map((weight) => short(weight, 4));
    const cell = this.cellAt(point);
    return `${a}, ${b}${cell && same(cell.at, point) ? ` → ${fixed(cell.value, 6)}` : ""}`;
  }

  /** Endings are spread evenly over the colours, since some are very close. @override @param {number} value */
  shade(value) {
    const knots = this.heights?.endings?.map(({ objective }) => objective) ?? [];
    if (knots.length < 2) return knots.length && value < 1.01 * knots[0] && this.#isFilling ? 1 : super.shade(value);
    const above = knots.findIndex((knot) => knot > value);
    if (above <= 0) return above ? 1 : 0;
    return (above - 1 + (value - knots[above - 1]) / (knots[above] - knots[above - 1])) / (knots.length - 1);
  }

  /** @override */
  get levels() {
    const gaps = (this.heights?.endings?.length ?? 0) - 1;
    return gaps > 0 ? Array.from({ length: gaps }, (_, index) => (index + 0.5) / gaps) : super.levels;
  }

  /** The first fits to finish are those that give up, so a lone early ending takes the top colour. */
  get #isFilling() {
    return this.heights?.done !== this.heights?.values.length;
  }

  /** @param {Json} line */
  #receive({ axes, cells = [], objectives, result, done, total, range, endings }) {
    if (result) return;
    const values = axes ? Array.from({ length: total }) : (this.heights?.values ?? []);
    for (const [index, cell] of cells.entries()) values[cell] = objectives[index];
    this.heights = { axes: axes ?? this.heights?.axes, values, done, range, endings };
    this.scene.redraw();
  }

  /** @param {number[]} point @returns {Json} */
  #startingAt(point) {
    /** @type {number[]} */
    const weights = this.scene.settings.study?.weights ?? [];
    return Object.fromEntries(weights.map((weight, axis) => [`model.weights.${weight}`, point[axis]]));
  }

  /** @param {number[]} point */
  #replay(point) {
    const [cell, { scene }] = [this.cellAt(point), this];
    if (cell) scene.load(patched(scene.wanted, this.#startingAt(cell.at)), { step: 0, play: Infinity });
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    if (!(event.key in MOVES) || !this.heights) return;
    event.preventDefault();
    const from = this.cellAt(this.varied(this.scene.wanted.model.weights))?.at ?? [0, 0];
    const steps = MOVES[event.key].map((step) => step * (event.shiftKey ? 10 : 1));
    this.#replay(this.heights.axes.map((values, axis) => from[axis] + steps[axis] * (values[1] - values[0])));
  }
}

customElements.define("sx-start-map", StartMap);
