// A threshold unit as a diagram: its inputs, its weights, their sum and its answer.
//
// It shows the case being presented, or the chosen row of a response table. With `compares`, the threshold is
// inside the unit, rather than a weight on an input of −1.

import { assign, svg, write } from "../dom.js";
import { queryDisc } from "../draw/query.js";
import { fixed, short, symbol } from "../format.js";
import { chosenRow, layersOf } from "../run/worked.js";
import { lightTerms, linkTerms } from "./live.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

const [INPUT_X, SUM_X, OUTPUT_X, ROW] = [62, 262, 366, 46];

class UnitDiagram extends View {
  /** @type {{edge: SVGElement, weight: SVGElement, input: SVGElement}[]} */
  #inputs = [];
  #sum = svg("text", { "data-answer": true });
  #test = svg("text", { class: "name" });
  #answer = svg("text", { "data-answer": true });
  #output = svg("circle", { r: 21, class: "node", "data-answer": true });

  /** @override */
  build() {
    linkTerms(this);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { frame, model } = shot;
    const shown = frame.case ?? this.#chosenCase(shot);
    const names = model.features ?? model.inputs;
    if (this.differs("shape", names)) this.#layOut(names.map(symbol));
    lightTerms(this);
    // While a case is on show, the diagram has the weights that judged it.
    const weights = frame.case?.weights ?? frame.weights;
    const largest = Math.max(0.75, ...weights.map(Math.abs));
    for (const [index, { edge, weight, input }] of this.#inputs.entries()) {
      const value = weights[index];
      assign(edge, {
        class: value < 0 ? "edge negative" : "edge",
        "stroke-width": 1.2 + (6 * Math.abs(value)) / largest,
      });
      write(weight, fixed(value));
      write(input, index === names.length ? "−1" : shown ? short(shown.inputs[index], 2) : "");
    }
    write(this.#sum, shown ? fixed(shown.activation) : "Σ");
    write(this.#test, `> ${this.#compares ? short(weights.at(-1)) : 0}?`);
    write(this.#answer, shown ? String(shown.output) : "");
    assign(this.#output, { class: shown ? `node answer-${shown.output}` : "node" });
  }

  get #compares() {
    return this.hasAttribute("compares");
  }

  /** @param {Shot} shot */
  #chosenCase({ frame, points }) {
    const [layer] = layersOf(frame);
    if (!layer) return null;
    const row = chosenRow(this.scene, points);
    const [activation] = layer[this.#compares ? "sums" : "activations"][row];
    return { inputs: points.x[row], activation, output: layer.outputs[row][0] };
  }

  /** @param {string[]} names */
  #layOut(names) {
    const sources = this.#compares ? names : [...names, ""];
    const height = ROW * (names.length + 1);
    const middle = height / 2;
    const groups = sources.map((name, index) => {
      const y = ROW / 2 + ((height - ROW) * index) / (sources.length - 1 || 1);
      const along = (/** @type {number} */ share) => ({
        x: INPUT_X + share * (SUM_X - INPUT_X),
        y: y + share * (middle - y),
      });
      const parts = {
        edge: svg("line", { x1: INPUT_X, y1: y, x2: SUM_X, y2: middle }),
        weight: svg("text", along(0.38)),
        input: svg("text", { x: INPUT_X, y }),
      };
      const { x: left, y: top } = along(0.38);
      const plate = svg("rect", { x: left - 31, y: top - 11, width: 62, height: 22, rx: 11, class: "plate" });
      const node = svg("circle", { cx: INPUT_X, cy: y, r: 20, class: "node" });
      const label = svg("text", { x: INPUT_X - 26, y, class: "name end" }, name);
      const element = svg(
        "g",
        {},
        svg("g", { "data-term": `w${index}` }, parts.edge, plate, parts.weight),
        svg("g", { "data-term": `x${index}` }, node, parts.input, label),
      );
      return { parts, element };
    });
    this.#inputs = groups.map(({ parts }) => parts);
    assign(this.#sum, { x: SUM_X, y: middle });
    assign(this.#test, { x: SUM_X + 58, y: middle + 34 });
    assign(this.#answer, { x: OUTPUT_X, y: middle });
    assign(this.#output, { cx: OUTPUT_X, cy: middle });
    const caption = (/** @type {number} */ x, /** @type {string} */ text) =>
      svg("text", { x, y: middle - 46, class: "name" }, text);
    const margin = Math.max(0, 9 * Math.max(...names.map(({ length }) => length)) - 30);
    const diagram = svg(
      "svg",
      {
        viewBox: `${-margin} 0 ${400 + margin} ${height}`,
        role: "img",
        "aria-label": "The unit, with its inputs and weights",
      },
      ...groups.map(({ element }) => element),
      svg("path", { d: `M${SUM_X} ${middle}H${OUTPUT_X - 23}m-8-5l8 5l-8 5`, class: "wire" }),
      this.#test,
      svg(
        "g",
        { "data-term": "a" },
        svg("circle", { cx: SUM_X, cy: middle, r: 32, class: "node" }),
        this.#sum,
        caption(SUM_X, this.#compares ? "sum" : "a"),
      ),
      svg("g", { "data-term": "y" }, this.#output, this.#answer, caption(OUTPUT_X, "y")),
      queryDisc(SUM_X, middle, 32),
      queryDisc(OUTPUT_X, middle, 21),
    );
    this.replaceChildren(diagram);
  }
}

customElements.define("sx-unit", UnitDiagram);
