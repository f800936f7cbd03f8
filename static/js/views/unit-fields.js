// The bias and weights of the picked unit, or else of the output, as fields bound to `model.weights`.

import { html } from "../dom.js";
import { wiresOf, wiringOf } from "../draw/wiring.js";
import { symbol } from "../format.js";
import { Controls } from "./controls.js";

/** @import { Json } from "../types.js" */

/** @param {string} name @param {number} weight */
const field = (name, weight) =>
  html(
    "label",
    { class: "field" },
    html("span", {}, name),
    html("input", { type: "text", autocomplete: "off", "data-as": "number", "data-set": `model.weights.${weight}` }),
  );

class UnitFields extends Controls {
  /** @override */
  update() {
    const { model } = this.scene.shot();
    const [layer, index] = this.scene.picked.unit ?? [model.hidden.length, 0];
    if (this.differs("unit", [model.hidden, layer, index])) {
      this.#layOut(model, layer, index);
      this.forget("settings");
    }
    super.update();
  }

  /** @param {Json} model @param {number} layer @param {number} index */
  #layOut(model, layer, index) {
    // Only the numbering of the weights is wanted, so any box will do.
    const layers = wiringOf(model, { left: 0, top: 0, width: 1, height: 1 }, 1);
    const unit = layers[layer + 1][index];
    const weights = wiresOf(layers, model.skip)
      .filter(({ to }) => to === unit)
      .map(({ from, weight }) =>
        field(from.layer ? `unit ${from.index + 1}` : symbol(model.inputs[from.index]), weight),
      );
    const name = layer === model.hidden.length ? "the output" : `layer ${layer + 1}, unit ${index + 1}`;
    this.replaceChildren(html("h2", {}, `Weights into ${name}`), html("div", {}, field("bias", unit.bias), ...weights));
  }
}

customElements.define("sx-unit-fields", UnitFields);
