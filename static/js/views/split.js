// The share of the cases that is held out for testing, whatever way the data came by its split.

import { assign, html, write } from "../dom.js";
import { whole } from "../format.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

class Split extends View {
  #input = html("input", { type: "range", min: 0, max: 0.9, step: 0.05, "aria-label": "Share held out for testing" });
  #readout = html("b", { class: "readout" });

  /** @override */
  build() {
    this.append(html("label", { class: "field" }, html("span", {}, "Train : test", this.#readout), this.#input));
    this.#input.addEventListener("input", () => {
      const { seed, validation } = this.scene.wanted.data.split ?? {};
      const test = this.#input.valueAsNumber;
      this.scene.change({
        "data.split": { test, seed, validation: typeof validation === "number" ? validation : undefined },
      });
    });
  }

  /** @override @param {Shot} shot */
  draw({ points }) {
    if (this.scene.busy || !this.changed("points", points)) return;
    const { train = [], test = [] } = points.parts;
    const given = this.scene.settings.data.split?.test;
    const text = `${whole(train.length)} : ${whole(test.length)}`;
    this.#input.value = String(typeof given === "number" ? given : test.length / points.x.length);
    assign(this.#input, { "aria-valuetext": text });
    write(this.#readout, text);
  }
}

customElements.define("sx-split", Split);
