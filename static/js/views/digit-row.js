// A row of test digits as one stage leaves them, and that stage's error over the whole test part.
//
// `stage` is clean, given, network or pca. `name` heads the row, with # for the size of the code.
// `excess` adds how far the network's error is from PCA's.

import { html, write } from "../dom.js";
import { digitCanvas, paintDigit } from "../draw/digit.js";
import { fixed } from "../format.js";
import { CoderView } from "./coder.js";

/** @import { Json } from "../types.js" */

/** @type {Record<string, string>} */
const INKS = { network: "accent", pca: "positive" };

/** Rows that show the same weights share one request. @type {WeakMap<number[], {sample?: number, answer: Promise<Json>}>} */
const asked = new WeakMap();

class DigitRow extends CoderView {
  #name = html("h2");
  #error = html("span", { class: "error" });
  #digits = html("div", { class: "digits" });

  /** @override */
  build() {
    this.append(html("header", {}, this.#name, this.#error), this.#digits);
  }

  /** @override @type {CoderView["ask"]} */
  ask(request, send) {
    const { model, sample } = request;
    const known = asked.get(model.weights);
    if (known && known.sample === sample) return known.answer;
    const answer = super.ask(request, send);
    asked.set(model.weights, { sample, answer });
    return answer;
  }

  /** @override @param {Json} answer */
  show({ samples, errors, size }) {
    const stage = this.getAttribute("stage") ?? "";
    const { excess, [stage]: error } = Object.values(errors).at(-1);
    write(this.#name, (this.getAttribute("name") ?? "").replace("#", size));
    const percent = fixed(100 * Math.abs(excess), 1);
    const gap = Number(percent) === 0 ? "level with" : `${percent}% ${excess < 0 ? "below" : "above"}`;
    const words = ["RMS error ", html("b", {}, fixed(error)), this.hasAttribute("excess") ? `, ${gap} PCA` : ""];
    this.#error.replaceChildren(...(stage === "clean" ? [] : words));
    const painted = (/** @type {Json} */ sample) =>
      paintDigit(digitCanvas(`Digit ${sample.label}`), sample[stage], INKS[stage]);
    this.#digits.replaceChildren(...samples.map(painted));
  }
}

customElements.define("sx-digit-row", DigitRow);
