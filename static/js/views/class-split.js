// The rows of each class, in training and in test, with their counts. Pressing a row moves it to the other part.

import { closest, find, html } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { PART_NAMES } from "../format.js";
import { View } from "./view.js";

/** @import { Points, Shot } from "../types.js" */

const PARTS = /** @type {const} */ (["train", "test"]);

class ClassSplit extends View {
  /** @override */
  build() {
    this.addEventListener("click", (event) => {
      const row = closest(event, "[data-row]")?.dataset.row;
      if (!row) return;
      const { test: asked } = this.scene.wanted.data.split ?? {};
      const test = new Set(Array.isArray(asked) ? asked : this.scene.shot().points.parts.test);
      if (!test.delete(Number(row))) test.add(Number(row));
      this.scene.change({ "data.split": { test: [...test].sort((a, b) => a - b) } });
    });
  }

  /** @override @param {Shot} shot */
  draw({ points }) {
    if (!this.changed("points", points)) return;
    const focused = /** @type {HTMLElement | null} */ (this.querySelector(":focus"))?.dataset.row;
    const heads = PARTS.map((part) => html("h2", {}, `${PART_NAMES[part]}: ${points.parts[part]?.length ?? 0}`));
    const lines = (points.classes ?? []).flatMap((name, label) => [
      html("b", {}, String(name)),
      ...PARTS.map((part) => this.#box(points, part, label)),
    ]);
    const notes = html(
      "p",
      { role: "status", "data-answer": points.notes.length > 0 },
      points.notes.map(({ text }) => text).join(" "),
    );
    this.replaceChildren(html("span"), ...heads, ...lines, notes);
    if (focused) find(`[data-row="${focused}"]`, this).focus();
  }

  /** @param {Points} points @param {"train" | "test"} part @param {number} label */
  #box({ parts, labels }, part, label) {
    const rows = (parts[part] ?? []).filter((row) => labels?.[row] === label);
    const other = part === "train" ? "test" : "training";
    const buttons = rows.map((row) =>
      html("button", { "data-row": row, "aria-label": `Move row ${row + 1} to ${other}` }, markerIcon(label)),
    );
    const count = html("b", { class: "count" }, String(rows.length));
    return html(
      "div",
      { class: `share ${part}`, "data-empty": !rows.length && "" },
      count,
      html("div", {}, ...buttons),
    );
  }
}

customElements.define("sx-class-split", ClassSplit);
