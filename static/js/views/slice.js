// For data with more than two inputs: which two the picture shows, and where the others are held.

import { closest, html } from "../dom.js";
import { short } from "../format.js";
import { axesOf } from "../run/pictures.js";
import { typedNumber } from "./controls.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

/**
 * The table's text columns that have no input on an axis, each with the place of its first input.
 * @param {{column: string, levels: string[] | null}[]} encoding @param {number[]} axes
 */
function heldTexts(encoding, axes) {
  let next = 0;
  return encoding.flatMap(({ column, levels }) => {
    const first = next;
    next += levels?.length ?? 1;
    return levels && !axes.some((axis) => first <= axis && axis < next) ? { column, levels, first } : [];
  });
}

class Slice extends View {
  /** @override */
  build() {
    this.addEventListener("change", (event) =>
      this.#edit(/** @type {HTMLInputElement} */ (closest(event, "input, select"))),
    );
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control */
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
    const at = view.at ?? points.inputs.map(() => null);
    if (control instanceof HTMLSelectElement) {
      const [count, chosen] = [control.length - 1, control.selectedIndex - 1];
      const switches = Array.from({ length: count }, (_, level) => (chosen < 0 ? null : Number(level === chosen)));
      scene.change({ "view.at": at.toSpliced(Number(control.dataset.input), count, ...switches) });
      return;
    }
    const value = typedNumber(control.value);
    if (Number.isNaN(value)) scene.report(new Error(`“${control.value}” is not a number. Write it like 0.25 or 5e-4.`));
    else scene.change({ "view.at": at.with(Number(control.dataset.input), value) });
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
    const texts = heldTexts(model.encoding ?? [], axes);
    const kinds = texts.map(({ column, levels, first }) =>
      field(
        column,
        html(
          "select",
          { "data-input": first, "aria-label": column },
          html("option", {}, "a mix"),
          ...levels.map((level, place) => html("option", { selected: view.at?.[first + place] === 1 }, level)),
        ),
      ),
    );
    const held = points.inputs.flatMap((name, input) =>
      axes.includes(input) || texts.some(({ first, levels }) => first <= input && input < first + levels.length)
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
      "The other inputs are held at these values. Rings mark the full model’s mistakes.",
    );
    this.replaceChildren(
      html("h2", {}, `A slice through ${points.inputs.length} inputs`),
      ...choosers,
      ...kinds,
      ...held,
      explanation,
    );
    /** @type {HTMLElement | undefined} */ (this.querySelectorAll("input, select")[focused])?.focus();
  }
}

customElements.define("sx-slice", Slice);
