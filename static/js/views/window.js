// A window slides along the start of a series, and each of its places adds a row to the training table.

import { assign, closest, html } from "../dom.js";
import { rangeOf, SeriesPanel } from "../draw/series.js";
import { Surface } from "../draw/surface.js";
import { fixed, whole } from "../format.js";
import { ELEMENTS } from "../run/ready-made.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

class SlidingWindow extends View {
  #surface = new Surface(() => this.refresh());
  #table = html("table");
  #count = html("p", { class: "aside" });

  /** @override */
  build() {
    assign(this.#surface.canvas, { "aria-label": "The start of the series, with the window on it" });
    const rows = html("div", { class: "rows" }, this.#table);
    const card = html(
      "div",
      { class: "card" },
      html("h2", {}, "The training table: elements and their values"),
      rows,
      this.#count,
    );
    this.append(this.#surface.element, card);
    this.#table.addEventListener("click", (event) => {
      const row = closest(event, "[data-row]")?.dataset.row;
      if (row) this.scene.player.glide(Number(row));
    });
  }

  /** @override @param {Shot} shot */
  draw({ frame, before, after, mix, timeline }) {
    const { series } = /** @type {Json} */ (frame);
    if (this.changed("frame", frame)) this.#writeTable(series, frame.step);
    const position = before.step + mix * (after.step - before.step);
    if (this.changed("position", frame, position) && this.#surface.clear()) {
      this.#drawChart(series, timeline.run.data, frame.step, position);
    }
  }

  /** @param {Json} series @param {number} step */
  #writeTable({ values, times, lags }, step) {
    /** @type {number[]} */
    const offsets = [...lags, 0];
    const cell = (/** @type {number} */ place) =>
      html("td", {}, html("small", {}, String(place + 1)), fixed(values[place], 1));
    const rows = Array.from({ length: step + 1 }, (_, row) =>
      html("tr", { "data-row": row }, ...offsets.map((lag) => cell(times[row] - lag))),
    );
    const heads = offsets.map((lag, index) => html("th", { scope: "col" }, lag ? `Input ${index + 1}` : "Target"));
    this.#table.replaceChildren(html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows));
    this.#table.parentElement?.scrollTo(0, this.#table.offsetHeight);
    const [length, span, count] = [values.length, lags[0], times.length].map(whole);
    this.#count.textContent = `In all, n − kτ = ${length} − ${span} = ${count} rows.`;
  }

  /** @param {Json} series @param {Json} data @param {number} step @param {number} position */
  #drawChart({ values, times, lags }, data, step, position) {
    const surface = this.#surface;
    const { em } = surface;
    /** @type {number[]} */
    const shown = values.slice(0, Math.max(ELEMENTS, times[0] + 1));
    const panel = new SeriesPanel(surface, data, [-0.6, shown.length - 0.4], rangeOf(shown, 0.2), false);
    const [sliding, target, foot] = [times[0] + position, times[step], panel.box.top + panel.box.height];
    const inside = (/** @type {number} */ x) =>
      Math.max(panel.box.left + 1.6 * em, Math.min(x, surface.width - 1.6 * em));
    panel.band([sliding - lags[0], sliding - lags.at(-1)], "window", "class-0", 0.12);
    panel.band([sliding, sliding], "", "class-1", 0.16);
    surface.label("target", inside(panel.at(sliding)), 2.6 * em, { ink: "ink" });
    panel.series(shown, (place) => place, "faint", 0.2);
    const gap = panel.at(1) - panel.at(0);
    for (const [place, value] of shown.entries()) {
      const ink = place === target ? "class-1" : lags.includes(target - place) ? "class-0" : "";
      const [x, y, radius] = [panel.at(place), panel.y.pixel(value), ink ? Math.min(0.65 * em, 0.5 * gap) : 0.27 * em];
      if (ink) {
        surface.trace([y, foot].map((up) => [x, up])).stroke(ink, 0.1, [0.2, 0.3]);
      }
      if (place === target || (ink && gap * lags.at(-1) > 2.6 * em)) {
        surface.label(fixed(value, 1), inside(x), y - 1.4 * em, { ink: "ink", halo: true });
      }
      if (place === target)
        surface.rectangle({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius });
      else surface.circle(x, y, radius);
      surface.fill(ink || "muted");
      if (ink || gap > 1.5 * em) surface.label(String(place + 1), x, foot + 0.9 * em, { ink: ink ? "ink" : "muted" });
    }
  }
}

customElements.define("sx-window", SlidingWindow);
