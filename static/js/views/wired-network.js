// A 2-2-1 network of threshold units, worked for the chosen case. Its weights are typed on its edges.
//
// `units` names the three units, and `view.worked` is how many of them have been worked so far. A threshold
// is shown as the weight on an input of −1, which is the negative of the engine's bias.

import { assign, html, svg, write } from "../dom.js";
import { queryDisc } from "../draw/query.js";
import { short } from "../format.js";
import { chosenRow, layersOf, workingOf } from "../run/worked.js";
import { typedNumber } from "./controls.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

/** Two inputs and three units, and then each unit's constant. */
const NODES = [
  [48, 190],
  [48, 410],
  [320, 190],
  [320, 410],
  [545, 300],
  [140, 75],
  [140, 525],
  [545, 525],
];
/** In the engine's order of weights: from, to, and how far along the weight is written. */
const EDGES = [
  [5, 2, 0.44],
  [0, 2, 0.5],
  [1, 2, 0.27],
  [6, 3, 0.44],
  [0, 3, 0.27],
  [1, 3, 0.5],
  [7, 4, 0.44],
  [2, 4, 0.5],
  [3, 4, 0.5],
];
const [INPUTS, UNITS] = [2, 3];

/** @param {number} edge */
const signOf = (edge) => (EDGES[edge][0] < INPUTS + UNITS ? 1 : -1);

class WiredNetwork extends View {
  #edges = EDGES.map(([from, to]) =>
    svg("line", { x1: NODES[from][0], y1: NODES[from][1], x2: NODES[to][0], y2: NODES[to][1] }),
  );
  #fields = EDGES.map(() => html("input", { type: "text", autocomplete: "off", "data-as": "number" }));
  #nodes = NODES.map(([cx, cy], node) => svg("circle", { cx, cy, r: node < INPUTS + UNITS ? 42 : 28 }));
  #values = NODES.map(([x, y], node) => svg("text", { x, y, class: node < INPUTS + UNITS && "value" }, "−1"));
  #names = NODES.slice(0, INPUTS + UNITS).map(([x, y]) =>
    svg("text", { x, y: y + (y > 300 ? 64 : -64), class: "name" }),
  );
  #working = Array.from({ length: UNITS }, () => html("li"));
  #queries = NODES.slice(INPUTS, INPUTS + UNITS).map(([x, y]) => queryDisc(x, y, 45));

  /** @override */
  needs = { frame: ["predicted"] };

  /** @override */
  build() {
    const plates = EDGES.map(([from, to, share], edge) => {
      const [x, y] = NODES[from].map((start, axis) => start + share * (NODES[to][axis] - start));
      this.#fields[edge].addEventListener("change", () => this.#edit(edge));
      return svg("foreignObject", { x: x - 40, y: y - 24, width: 80, height: 48 }, this.#fields[edge]);
    });
    const parts = [...this.#edges, ...plates, ...this.#nodes, ...this.#values, ...this.#names, ...this.#queries];
    this.append(svg("svg", { viewBox: "0 40 600 520" }, ...parts), html("ol", {}, ...this.#working));
  }

  /** @param {number} edge */
  #edit(edge) {
    const { value } = this.#fields[edge];
    const weight = typedNumber(value) ?? 0;
    if (Number.isFinite(weight)) this.scene.change({ [`model.weights.${edge}`]: signOf(edge) * weight });
    else this.scene.report(new Error(`“${value}” is not a number. Write it like 0.25 or 5e-4.`));
    this.refresh();
  }

  /** @override @param {Shot} shot */
  draw({ frame, points }) {
    const { wanted, view } = this.scene;
    const names = [...points.inputs, ...this.option("units", [])];
    if (this.changed("weights", frame, wanted.model)) this.#showWeights(wanted.model.weights ?? frame.weights, names);
    const row = chosenRow(this.scene, points);
    const isCovered = this.isCovered();
    if (!this.changed("case", frame, row, view.worked, isCovered)) return;
    const [hidden, output] = layersOf(frame);
    const values = [...points.x[row], ...hidden.outputs[row], workingOf(frame).predicted[row]];
    const known = INPUTS + (view.worked ?? UNITS);
    for (const [node, value] of values.entries()) {
      write(this.#names[node], names[node]);
      write(this.#values[node], node < known ? short(value) : "?");
      assign(this.#nodes[node], { class: node < known && (value ? "on" : "off") });
    }
    // While a question is open, what a hidden unit passes on would give its answer away.
    const passed = values.map((value, node) => (isCovered && node >= INPUTS ? names[node] : value));
    for (const [edge, [from, to]] of EDGES.entries())
      this.#edges[edge].classList.toggle("idle", to >= known || passed[from] === 0);
    for (const [unit, activation] of [...hidden.activations[row], ...output.activations[row]].entries()) {
      const node = INPUTS + unit;
      const [bias, first, second] = frame.weights.slice(3 * unit);
      const [x1, x2] = passed.slice(EDGES[3 * unit + 1][0]);
      const sum = `${factor(first)} · ${x1} + ${factor(second)} · ${x2} − ${factor(-bias)} =`;
      const result = `${activation > 0 ? "above 0" : "not above 0"}, so ${names[node]} = ${values[node]}`;
      this.#working[unit].replaceChildren(
        html("b", {}, names[node]),
        html("span", {}, sum),
        html("b", { "data-answer": true }, short(activation)),
        html("span", { "data-answer": true }, result),
      );
      this.#working[unit].classList.toggle("veiled", node >= known);
    }
  }

  /** @param {number[]} weights @param {string[]} names */
  #showWeights(weights, names) {
    for (const [edge, [from, to]] of EDGES.entries()) {
      const weight = signOf(edge) * weights[edge];
      this.#fields[edge].value = short(weight, 9);
      this.#fields[edge].ariaLabel = names[from]
        ? `Weight from ${names[from]} to ${names[to]}`
        : `Threshold of ${names[to]}`;
      this.#edges[edge].classList.toggle("negative", weight < 0);
    }
  }
}

/** @param {number} value */
const factor = (value) => (value < 0 ? `(${short(value)})` : short(value));

customElements.define("sx-wired-network", WiredNetwork);
