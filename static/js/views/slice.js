// For data with more than two inputs: which two the picture shows, and where the others are held.

import { closest, html } from "../dom.js";
import { short } from "../format.js";
import { axesOf } from "../run/pictures.js";
import { typedNumber } from "./controls.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

class Slice extends View {
  /** @override */
  build() {
    this.addEventListener("change", (event) =>
      this.#edit(/** @type {HTMLInputElement} */ (closest(event, "input, select"))),
    );
  }

  /** @param {HTMLInputElement} control */
  #edit(control) {
    const { scene } = this;
    const { points } = scene.shot();
    const view = scene.wanted.view ?? {};
    if (control.dataset.axis) {
      const axes = axesOf(points, view).map(({ input }) => input);
      const [axis, input] = [Number(control.dataset.axis), Number(control.value)];
      // Choosing the other axis's input swaps the two.
      scene.change({ "view.axes": axes[1 - axis] === input ? axes.toReversed() : axes.with(axis, input) });
      return;
    }
    const value = typedNumber(control.value);
    if (Number.isNaN(value)) scene.report(new Error(`“${control.value}” is not a number. Write it like 0.25 or 5e-4.`));
    else
      scene.change({
        "view.at": (view.at ?? points.inputs.map(() => null)).with(Number(control.dataset.input), value),
      });
  }

  /** @override @param {Shot} shot */
  draw({ points, model }) {
    const { view } = this.scene;
    const axes = axesOf(points, view).map(({ input }) => input);
    this.hidden = points.inputs.length <= 2;
    if (!this.differs("layout", [points.inputs, axes, model.input_means]) && !this.differs("at", view.at)) return;
    const focused = this.contains(document.activeElement)
      ? [...this.querySelectorAll("input, select")].indexOf(/** @type {Element} */ (document.activeElement))
      : -1;
    /** @type {(name: string, control: HTMLElement) => HTMLElement} */
    const field = (name, control) => html("label", { class: "field", title: name }, html("span", {}, name), control);
    const choosers = ["Across", "Up"].map((name, axis) =>
      field(
        name,
        html(
          "select",
          { "data-axis": String(axis), "aria-label": name },
          ...points.inputs.map((input, value) => html("option", { value, selected: value === axes[axis] }, input)),
        ),
      ),
    );
    const held = points.inputs.flatMap((name, input) =>
      axes.includes(input)
        ? []
        : field(
            name,
            html("input", {
              type: "text",
              "data-as": "number",
              "data-input": input,
              value: view.at?.[input],
              placeholder: short(model.input_means[input]),
            }),
          ),
    );
    const explanation = html(
      "p",
      { class: "aside" },
      "The regions are a slice, with the other inputs held at these values. Rings mark the full model’s mistakes.",
    );
    this.replaceChildren(
      html("h2", {}, `A slice through ${points.inputs.length} inputs`),
      ...choosers,
      explanation,
      ...held,
    );
    /** @type {HTMLElement | undefined} */ (this.querySelectorAll("input, select")[focused])?.focus();
  }
}

customElements.define("sx-slice", Slice);
