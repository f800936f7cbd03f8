// The rule of ten cases a weight as a picture: a row of ten places for each weight, filled by the training cases.

import { html, write } from "../dom.js";
import { whole } from "../format.js";
import { Chart } from "./chart.js";

/** @import { Shot } from "../types.js" */

const CASES_A_WEIGHT = 10;

class CaseBudget extends Chart {
  #tally = html("p", { class: "tally", "data-answer": true });

  /** @override */
  build() {
    super.build();
    this.surface.element.dataset.answer = "";
    this.prepend(this.#tally);
  }

  /** @override @param {Shot} shot */
  draw({ frame, points }) {
    const [wanted, held] = [CASES_A_WEIGHT * frame.weights.length, points.parts.train?.length ?? 0];
    if (!this.changed("counts", wanted, held)) return;
    const { surface } = this;
    write(this.#tally, `The rule asks for ${whole(wanted)}; there are ${whole(held)}.`);
    this.describe(this.#tally.textContent ?? "");
    if (!surface.clear()) return;
    const places = Math.max(wanted, held);
    // Files of ten, a place apart: as many as make the dots largest.
    const pitchOf = (/** @type {number} */ files) =>
      Math.min(
        surface.width / (files * (CASES_A_WEIGHT + 1) - 1),
        surface.height / Math.ceil(places / CASES_A_WEIGHT / files),
      );
    const files = [1, 2, 3, 4, 5, 6].reduce((best, each) => (pitchOf(each) > pitchOf(best) ? each : best));
    const pitch = pitchOf(files);
    for (let place = 0; place < places; place++) {
      const [weight, within] = [Math.floor(place / CASES_A_WEIGHT), place % CASES_A_WEIGHT];
      const [across, down] = [(weight % files) * (CASES_A_WEIGHT + 1) + within, Math.floor(weight / files)];
      surface.circle((across + 0.5) * pitch, (down + 0.5) * pitch, 0.33 * pitch);
      if (place < held) surface.fill(place < wanted ? "accent" : "faint");
      else surface.stroke("wrong", 0.07);
    }
  }
}

customElements.define("sx-case-budget", CaseBudget);
