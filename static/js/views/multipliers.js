// A two-class SVM's training points, each with its label, its score and its multiplier.

import { closest, findAll, html } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { fixed, symbol } from "../format.js";
import "../run/margins.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

class Multipliers extends View {
  /** @override */
  build() {
    this.tabIndex = 0;
    this.addEventListener("pointerover", (event) => {
      const row = closest(event, "[data-row]")?.dataset.row;
      this.scene.point(row ? { row: Number(row) } : {});
    });
    this.addEventListener("pointerleave", () => this.scene.point({}));
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    if (this.changed("frame", shot.frame)) this.replaceChildren(this.#table(shot));
    for (const line of findAll("[data-row]", this))
      line.classList.toggle("lit", Number(line.dataset.row) === this.scene.focus.row);
  }

  /** @param {Shot} shot */
  #table({ frame, points: { labels, parts }, timeline }) {
    if (timeline.status === "diverged")
      return html("p", { class: "aside" }, "With no margin, there are no multipliers.");
    const { outputs, weights } = /** @type {Json} */ (frame);
    const largest = Math.max(...weights.slice(0, -1));
    const lines = (parts.train ?? []).map((row, place) => {
      const [label, alpha] = [labels?.[row] ?? 0, weights[place]];
      return html(
        "tr",
        { "data-row": row, class: alpha ? "supports" : null },
        html("th", {}, html("span", {}, markerIcon(label), symbol(`x${row + 1}`))),
        html("td", {}, label ? "+1" : "−1"),
        html("td", {}, fixed(outputs[place][0])),
        html("td", { class: "alpha" }, alpha ? fixed(alpha, 3) : "0"),
        html("td", {}, html("i", { style: `width: ${(100 * alpha) / largest}%` })),
      );
    });
    const headings = ["Point", "y", "Score", "α", ""].map((name) => html(name ? "th" : "td", {}, name));
    return html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...lines));
  }
}

customElements.define("sx-multipliers", Multipliers);
