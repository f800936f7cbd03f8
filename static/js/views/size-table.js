// Validation errors by the size of the hidden layer, from the sweep in `view.sweep`. A row opens its best run.

import { closest, find, html } from "../dom.js";
import { fixed } from "../format.js";
import { patched } from "../paths.js";
import { StudyEnquiry } from "../run/enquiry.js";
import { View } from "./view.js";

/** @import { Json } from "../types.js" */

const COLUMNS = { mean: "Mean", sd: "Spread", best: "Best", worst: "Worst" };

class SizeTable extends View {
  #sweep = new StudyEnquiry(this, "sweep");

  /** @override */
  build() {
    this.addEventListener("click", (event) => {
      const { size, seed } = closest(event, "[data-seed]")?.dataset ?? {};
      const changes = { "model.hidden": [Number(size)], "model.seed": Number(seed) };
      if (seed) this.scene.load(patched(this.scene.wanted, changes), { step: Infinity });
    });
  }

  /** @override */
  update() {
    const { data, model, method, view } = this.scene.settings;
    const { sizes, starts, seed } = view?.sweep ?? {};
    // Each set of starts has seeds of its own.
    const swept = { ...model, hidden: undefined, weights: undefined, seed: seed * starts };
    const lines = this.#sweep.linesOf({ data, model: swept, method, sizes, starts });
    if (!this.changed("rows", lines, model.hidden[0])) return;
    const settings = lines.flatMap(({ setting }) => setting ?? []);
    const most = Math.max(...settings.map(({ validation }) => validation.worst ?? 0));
    const rows = sizes.map((/** @type {number} */ size) =>
      rowOf(
        size,
        settings.findLast(({ hidden }) => hidden[0] === size),
        most,
        size === model.hidden[0],
      ),
    );
    const scale = html("div", {}, html("span", {}, "0"), html("span", {}, fixed(most)));
    const heads = ["Units", scale, ...Object.values(COLUMNS)];
    const head = html("tr", {}, ...heads.map((name) => html("th", { scope: "col" }, name)));
    const focused = this.querySelector("tr:focus-within")?.getAttribute("data-size");
    this.replaceChildren(html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows)));
    if (focused) find(`[data-size="${focused}"] button`, this).focus();
  }
}

/** @param {number} size @param {Json | undefined} setting @param {number} most @param {boolean} isShown */
function rowOf(size, setting, most, isShown) {
  /** @type {number[]} */
  const errors = setting?.validation.errors ?? [];
  const dots = errors.map((error, run) =>
    html("i", { style: `left: ${(100 * (error ?? most)) / most}%; top: ${20 + (60 * run) / (errors.length - 1)}%` }),
  );
  const button = html(
    "button",
    { "aria-label": `${size} hidden units`, "aria-pressed": String(isShown) },
    String(size),
  );
  return html(
    "tr",
    { "data-size": size, "data-seed": setting?.seed },
    html("th", { scope: "row" }, button),
    html("td", { class: "runs" }, ...dots),
    ...Object.keys(COLUMNS).map((key) => html("td", { class: key }, fixed(setting?.validation[key]))),
  );
}

customElements.define("sx-size-table", SizeTable);
