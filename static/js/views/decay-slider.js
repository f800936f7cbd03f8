// A slider along a decay path, with low decay on the left. It moves the player, and trains nothing.

import { assign, html, write } from "../dom.js";
import { short } from "../format.js";
import "../run/decay-path.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

class DecaySlider extends View {
  #input = html("input", { type: "range", "aria-label": "Decay λ", min: 0, step: 0.25 });
  #readout = html("b", { class: "readout", "aria-hidden": "true" });
  #ends = [html("span"), html("span")];

  /** @override */
  build() {
    const scale = html("span", { class: "ends" }, ...this.#ends);
    this.append(html("label", { class: "field" }, html("span", {}, "Decay λ", this.#readout), this.#input, scale));
    const { player } = this.scene;
    // Under the hand the picture flows between two fits; let go, and it settles on the nearest.
    this.#input.addEventListener("input", () => player.hold(this.#input.valueAsNumber));
    this.#input.addEventListener("change", () => player.glide(Math.round(this.#input.valueAsNumber)));
    this.#input.addEventListener("keydown", () => assign(this.#input, { step: 1 }));
    this.#input.addEventListener("pointerdown", () => assign(this.#input, { step: 0.25 }));
  }

  /** @override @param {Shot} shot */
  draw({ frame, timeline }) {
    const { end, position, mode, goal } = this.scene.player;
    const { low, high } = timeline.run.study ?? {};
    assign(this.#input, { max: end, "aria-valuetext": short(frame.decay, 2) });
    this.#input.value = String(mode === "glide" ? goal : position);
    write(this.#readout, short(frame.decay, 2));
    for (const [index, decay] of [low, high].entries()) write(this.#ends[index], short(decay));
  }
}

customElements.define("sx-decay-slider", DecaySlider);
