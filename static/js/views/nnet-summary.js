// The weights under the names that R's nnet gives them: b is the bias, i an input, h a hidden unit and o an output.
//
// `digits` is the most decimals to write.

import { html } from "../dom.js";
import { sizesOf } from "../draw/wiring.js";
import { fixed } from "../format.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

class NnetSummary extends View {
  /** @override @param {Shot} shot */
  draw({ frame, model }) {
    if (!this.changed("frame", frame)) return;
    const sizes = sizesOf(model);
    const names = sizes.map((count, layer) => {
      const letter = layer === 0 ? "i" : layer === sizes.length - 1 ? "o" : "h";
      return Array.from({ length: count }, (_, index) => `${letter}${index + 1}`);
    });
    const weights = [...frame.weights];
    const tables = names.slice(1).map((units, below) => {
      const skipped = model.skip && below > 0 && below === sizes.length - 2 ? names[0] : [];
      const sources = ["b", ...names[below], ...skipped];
      return this.#table(sources, units, weights.splice(0, sources.length * units.length));
    });
    const shape = [sizes[0], model.hidden.join("-") || 0, sizes.at(-1)].join("-");
    this.replaceChildren(html("h2", {}, `A ${shape} network with ${frame.weights.length} weights`), ...tables);
  }

  /** @param {string[]} sources @param {string[]} units @param {number[]} weights */
  #table(sources, units, weights) {
    const digits = this.option("digits", 2);
    const text = (/** @type {number} */ weight) => fixed(weight, digits).replace(/(\.\d\d\d*?)0+$/, "$1");
    const rows = sources.map((source, place) => {
      const cells = units.map((_, unit) => html("td", {}, text(weights[unit * sources.length + place])));
      return html("tr", {}, html("th", { scope: "row" }, source), ...cells);
    });
    const heads = units.map((unit) => html("th", { scope: "col" }, `→ ${unit}`));
    return html("table", {}, html("tr", {}, html("td"), ...heads), ...rows);
  }
}

customElements.define("sx-nnet-summary", NnetSummary);
