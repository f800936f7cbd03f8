// One output that stands for several classes: each case's output, the thresholds, and rings round the mistakes.
// `classes-of` names a run on the same rows whose data has the classes' names.

import { html, write } from "../dom.js";
import "../run/solved.js";
import { FrameEnquiry } from "../run/enquiry.js";
import { Strips } from "./strips.js";

/** @import { Pair, Shot } from "../types.js" */

class ThresholdStrips extends Strips {
  #tally = html("p", { class: "tally" });
  #reading = new FrameEnquiry(this, "threshold");

  /** @override */
  build() {
    super.build();
    this.prepend(this.#tally);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const reading = this.#reading.about(shot);
    if (!reading || !this.changed("reading", reading)) return;
    const { points } = this.scene.shot(this.getAttribute("classes-of") ?? undefined);
    const { levels, thresholds, outputs, predicted, true: actual, wrong } = reading;
    const strips = levels.map((/** @type {number} */ level, /** @type {number} */ index) => {
      const rows = [...points.x.keys()].filter((row) => actual[row] === index);
      const name = String(points.classes?.[points.labels?.[rows[0]] ?? 0]);
      return { name, note: `target ${level}`, rows, values: outputs };
    });
    /** @type {Pair} */
    const range = [Math.min(levels[0] - 0.3, ...outputs), Math.max(levels.at(-1) + 0.3, ...outputs)];
    write(
      this.#tally,
      `Wrong: ${wrong.train} in training, ${wrong.validation} in validation, ${wrong.test} in the test`,
    );
    this.drawStrips(
      points,
      strips,
      { range, name: "output", cuts: thresholds },
      (row) => predicted[row] !== actual[row],
    );
  }
}

customElements.define("sx-threshold-strips", ThresholdStrips);
