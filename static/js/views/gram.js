// A Gram matrix, each entry tinted by its sign and size. With `labelled`, the entries are times y y′.

import { findAll, html } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { short, symbol } from "../format.js";
import "../run/margins.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

class Gram extends View {
  /** @override @param {Shot} shot */
  draw({ frame }) {
    if (this.changed("frame", frame)) this.replaceChildren(this.#table(/** @type {Json} */ (frame).gram));
    for (const heading of findAll("[data-row]", this))
      heading.classList.toggle("lit", Number(heading.dataset.row) === this.scene.focus.row);
  }

  /** @param {{rows: number[], signs: number[], gram: number[][], gram_with_labels: number[][]}} reply */
  #table({ rows, signs, gram, gram_with_labels: labelled }) {
    const matrix = this.hasAttribute("labelled") ? labelled : gram;
    const largest = Math.max(...matrix.flat().map(Math.abs)) || 1;
    /** @param {number} place */
    const heading = (place) =>
      html("th", { "data-row": rows[place] }, markerIcon(Number(signs[place] > 0)), symbol(`x${rows[place] + 1}`));
    /** @param {number} value */
    const cell = (value) => {
      const tint = `var(--${value < 0 ? "negative" : "positive"}) ${(38 * Math.abs(value)) / largest}%`;
      const text = short(Math.abs(value) < 1e-4 * largest ? 0 : value, 2);
      return html("td", { style: `background: color-mix(in srgb, ${tint}, transparent)` }, text);
    };
    const head = html("tr", {}, html("th"), ...rows.map((_, place) => heading(place)));
    return html(
      "table",
      {},
      head,
      ...matrix.map((values, place) => html("tr", {}, heading(place), ...values.map(cell))),
    );
  }
}

customElements.define("sx-gram", Gram);
