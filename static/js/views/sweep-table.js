// Mean validation error for each size (rows) and decay (columns). The lower it is, the deeper its colour.

import { assign, closest, findAll, html, write } from "../dom.js";
import { fixed, short } from "../format.js";
import { Sweep } from "./sweep.js";

class SweepTable extends Sweep {
  /** @override */
  build() {
    this.addEventListener("click", (event) => {
      const place = closest(event, "[data-place]")?.dataset.place;
      if (place) this.choose(Number(place));
    });
  }

  /** @override */
  show() {
    const { sizes = [], decays = [] } = this.scene.settings.study ?? {};
    if (this.differs("shape", [sizes, decays])) this.replaceChildren(table(sizes, decays));
    const means = this.settings.flatMap((setting) => setting?.validation.mean ?? []);
    const [low, high] = [Math.min(...means), Math.max(...means)];
    for (const [place, button] of findAll("[data-place]", this).entries()) {
      const mean = this.settings[place]?.validation.mean;
      write(button, mean === undefined ? "" : fixed(100 * mean, 1));
      assign(button, {
        style: `--merit: ${mean === undefined ? 0 : ((high - mean) / (high - low || 1)) ** 3}`,
        class: place === this.best && "best",
        "aria-pressed": String(place === this.chosen?.place),
      });
    }
  }
}

/** @param {number[]} sizes @param {number[]} decays */
function table(sizes, decays) {
  const rows = sizes.map((size, row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(size)),
      ...decays.map((_, column) => html("td", {}, html("button", { "data-place": row * decays.length + column }))),
    ),
  );
  const head = html(
    "thead",
    {},
    html("tr", {}, html("th", { rowspan: 2 }, "units"), html("th", { colspan: decays.length }, "decay λ")),
    html("tr", {}, ...decays.map((decay) => html("th", { scope: "col" }, short(decay)))),
  );
  return html("table", {}, head, html("tbody", {}, ...rows));
}

customElements.define("sx-sweep-table", SweepTable);
