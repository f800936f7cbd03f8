// A unit's weights as bars, each beside the true weight from `study.reference`, which a beat reveals.

import { assign, html, write } from "../dom.js";
import { fixed } from "../format.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

class WeightPairs extends View {
  /** @type {HTMLElement[]} */
  #cells = [];
  #largest = 1;

  /** @override @param {Shot} shot */
  draw({ timeline, frame, points }) {
    if (this.changed("run", timeline)) {
      /** @type {number[]} */
      const truth = timeline.run.study?.reference;
      const sizes = [truth, ...timeline.frames.map(({ weights }) => weights)].flat().map(Math.abs);
      this.#largest = Math.max(...sizes);
      this.#cells = truth.map(() => html("td", { class: "learnt" }));
      const rows = [...points.inputs, "Threshold θ"].map((name, index) => {
        const known = this.#fill(html("td", { "data-reveal": "truth" }), truth[index]);
        return html("tr", {}, html("th", { scope: "row" }, name), this.#cells[index], known);
      });
      const heads = ["Weight", "Learnt", "True"].map((title) => html("th", { scope: "col" }, title));
      this.replaceChildren(html("table", {}, html("tr", {}, ...heads), ...rows));
    }
    if (!this.changed("frame", frame)) return;
    for (const [index, cell] of this.#cells.entries()) this.#fill(cell, frame.weights[index]);
  }

  /** @param {HTMLElement} cell @param {number} weight */
  #fill(cell, weight) {
    const ink = weight < 0 ? "negative" : "positive";
    assign(cell, { style: `--size: ${(100 * Math.abs(weight)) / this.#largest}%; --bar: var(--${ink})` });
    write(cell, fixed(weight));
    return cell;
  }
}

customElements.define("sx-weight-pairs", WeightPairs);
