// For data with more than two inputs: which two the picture shows, and sliders for where the others are held.

import { assign, closest, findAll, html } from "../dom.js";
import { short } from "../format.js";
import { axesOf } from "../run/pictures.js";
import { enteredNumber } from "./controls.js";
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
  #choosers = [0, 1].map((axis) => html("select", { "data-axis": String(axis), "aria-label": ["Across", "Up"][axis] }));
  #held = html("div", { class: "held" });

  /** @override */
  build() {
    const reset = html("button", {}, "Back to the means");
    const about = "The regions are a slice, with the other inputs held here. Each point has its own values of them.";
    this.append(
      ...this.#choosers.map((chooser, axis) => html("label", {}, "→↑"[axis], chooser)),
      html("button", { popovertarget: "held", title: "Move the slice along the other inputs" }, "Others"),
      html("div", { id: "held", popover: "" }, html("p", { class: "aside" }, about), this.#held, reset),
    );
    reset.addEventListener("click", () => this.scene.change({ "view.at": null }));
    // Sliders act under the hand; typed numbers wait until they are whole.
    this.addEventListener("input", (event) => this.#edit(closest(event, "[type=range]")));
    this.addEventListener("change", (event) => this.#edit(closest(event, "[type=text], select")));
  }

  /** @param {HTMLElement | null} control */
  #edit(control) {
    const { scene } = this;
    const { points } = scene.shot();
    const view = scene.wanted.view ?? {};
    const [at, input] = [view.at ?? points.inputs.map(() => null), Number(control?.dataset.input)];
    if (control instanceof HTMLInputElement) {
      const value = enteredNumber(control, scene);
      if (value !== undefined) scene.change({ "view.at": at.with(input, value && Number(value.toPrecision(10))) });
    } else if (control instanceof HTMLSelectElement && control.dataset.axis) {
      const axes = axesOf(points, view).map((each) => each.input);
      const [axis, chosen] = [Number(control.dataset.axis), control.selectedIndex];
      // Choosing the other axis's input swaps the two.
      const swapped = axes[1 - axis] === chosen ? axes.toReversed() : axes.with(axis, chosen);
      scene.change({ "view.axes": swapped, "view.picture": "plane" });
    } else if (control instanceof HTMLSelectElement) {
      const [count, chosen] = [control.length - 1, control.selectedIndex - 1];
      const switches = Array.from({ length: count }, (_, level) => (chosen < 0 ? null : Number(level === chosen)));
      scene.change({ "view.at": at.toSpliced(input, count, ...switches) });
    }
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { points, model } = shot;
    const { view } = this.scene;
    this.hidden = points.inputs.length <= 2;
    if (this.hidden) return;
    const axes = axesOf(points, view).map(({ input }) => input);
    const rebuilt = this.changed("layout", points, String(axes));
    if (rebuilt) this.#layOut(shot, axes);
    if (this.scene.busy || (!this.differs("at", view.at) && !rebuilt)) return;
    for (const control of /** @type {HTMLInputElement[]} */ (findAll("[data-input]", this))) {
      const input = Number(control.dataset.input);
      const value = view.at?.[input];
      if (control instanceof HTMLSelectElement)
        control.selectedIndex = 1 + (view.at ?? []).slice(input, input + control.length - 1).indexOf(1);
      else control.value = value ?? (control.type === "range" ? model.input_means[input] : "");
    }
  }

  /** @param {Shot} shot @param {number[]} axes */
  #layOut({ points: { inputs, bounds }, model }, axes) {
    for (const [axis, chooser] of this.#choosers.entries()) {
      chooser.replaceChildren(...inputs.map((name, input) => html("option", { selected: input === axes[axis] }, name)));
      assign(chooser, { title: inputs[axes[axis]] });
    }
    const texts = heldTexts(model.encoding ?? [], axes);
    const kinds = texts.flatMap(({ column, levels, first }) => [
      html("span", {}, column),
      html(
        "select",
        { "data-input": first, "aria-label": column },
        ...["a mix", ...levels].map((level) => html("option", {}, level)),
      ),
    ]);
    const numbers = inputs.flatMap((name, input) => {
      const isText = texts.some(({ first, levels }) => first <= input && input < first + levels.length);
      if (isText || axes.includes(input)) return [];
      const step = 10 ** Math.floor(Math.log10((bounds[input][1] - bounds[input][0]) / 50));
      const [min, max] = bounds[input].map((end) => Number((Math.round(end / step) * step).toPrecision(10)));
      const placeholder = short(model.input_means[input]);
      return [
        html("span", {}, name),
        html("input", { type: "range", "data-input": input, min, max, step, "aria-label": `Slide ${name}` }),
        html("input", { type: "text", "data-input": input, placeholder, "aria-label": name }),
      ];
    });
    this.#held.replaceChildren(...kinds, ...numbers);
  }
}

customElements.define("sx-slice", Slice);
