// The rows of the data as a table. A picked cell of a confusion matrix narrows it to that cell's rows.
//
// `columns` is a JSON list from "inputs", "targets" and "outputs". `digits` is the precision of the outputs.

import { assign, html } from "../dom.js";
import { classColour, markerIcon } from "../draw/palette.js";
import { precise } from "../draw/working.js";
import { PART_NAMES, short } from "../format.js";
import { RowsView, subscripted } from "./rows.js";

/** @import { Json, Points, Shot } from "../types.js" */

class CaseTable extends RowsView {
  /** @override */
  build() {
    super.build();
    assign(this, { class: "scroller", style: `--digits: ${this.option("digits", 3)}` });
    new ResizeObserver(() => this.forget("row")).observe(this);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { points } = shot;
    const { picked, view } = this.scene;
    const fitted = this.fitted(shot);
    const rebuilt = this.changed("rows", fitted, picked.cell);
    if (rebuilt) this.replaceChildren(...(fitted ? [this.#table(points, fitted)] : []));
    if (!this.changed("row", view.row) && !rebuilt) return;
    const chosen = this.markChosen();
    if (!chosen) return;
    const top = chosen.offsetTop - this.scrollTop;
    if (top < chosen.offsetHeight || top > this.clientHeight - chosen.offsetHeight)
      this.scrollTop = chosen.offsetTop - this.clientHeight / 2;
  }

  /** @param {Points} points @param {Json} fitted */
  #table(points, fitted) {
    const { cell } = this.scene.picked;
    const classes = (points.classes ?? []).map(String);
    /** @type {string[]} */
    const columns = this.option("columns", ["inputs"]);
    const indexed = (/** @type {string} */ letter) => classes.map((name) => subscripted(letter, name));
    /** @type {Record<string, (string | Node)[]>} */
    const names = {
      inputs: points.inputs,
      targets: indexed("t"),
      outputs: [...indexed("y"), "Says"],
    };
    const heads = ["Row", "Class", ...columns.flatMap((group) => names[group])];
    const rows = this.rowsOf(points, fitted, { cell });
    const caption =
      cell &&
      `${PART_NAMES[cell.part]}, true ${classes[cell.actual]}, predicted ${classes[cell.predicted]}: ${rows.length}`;
    const line = (/** @type {number} */ row) =>
      html(
        "tr",
        { "data-row": row },
        html("th", { scope: "row" }, html("button", { "aria-label": `Row ${row + 1}` }, String(row + 1))),
        html("td", { class: "class" }, markerIcon(points.labels?.[row] ?? 0), classes[points.labels?.[row] ?? 0]),
        ...columns.flatMap((group) => this.#cells(group, row, points, fitted)),
      );
    return html(
      "table",
      {},
      ...(caption ? [html("caption", {}, caption)] : []),
      html("thead", {}, html("tr", {}, ...heads.map((name) => html("th", { scope: "col" }, name)))),
      html("tbody", {}, ...rows.map(line)),
    );
  }

  /** @param {string} group @param {number} row @param {Points} points @param {Json} fitted */
  #cells(group, row, { x, labels, classes }, fitted) {
    if (group === "inputs") return x[row].map((value) => html("td", {}, short(value, 6)));
    const bars = fitted[group][row].map((/** @type {number} */ value, /** @type {number} */ label) => {
      const style = `--fill: ${value.toFixed(3)}; --tint: var(--${classColour(label)})`;
      return html(
        "td",
        { class: "filled", style, "data-answer": group === "outputs" },
        precise(value, this.option("digits", 3)),
      );
    });
    if (group === "targets") return bars;
    const said = fitted.predicted[row];
    const isRight = said === labels?.[row];
    const verdict = `${isRight ? "" : "✗ "}${classes?.[said]}`;
    return [...bars, html("td", { class: !isRight && "mistake", "data-answer": true }, verdict)];
  }
}

customElements.define("sx-case-table", CaseTable);
