// A column of bars for each case, one bar for each output, with the cases grouped by their true class.
//
// `targets` draws the class indicators instead. A cell of a confusion matrix lights its cases.

import { assign, findAll, html } from "../dom.js";
import { classColour, markerIcon } from "../draw/palette.js";
import "../run/solved.js";
import { RowsView, subscripted } from "./rows.js";

/** @import { Json, Points, Shot } from "../types.js" */

class OutputBars extends RowsView {
  /** @override @param {Shot} shot */
  draw(shot) {
    const { points } = shot;
    const fitted = this.fitted(shot);
    const rebuilt = this.changed("points", points);
    if (rebuilt) this.#layOut(points);
    if (this.changed("row", this.scene.view.row) || rebuilt) this.markChosen();
    if (this.changed("bars", fitted, this.scene.focus.cell) || rebuilt) this.#fill(points, fitted);
  }

  /** @param {Points} points */
  #layOut({ classes, labels, x }) {
    const names = (classes ?? []).map(String);
    const letter = this.hasAttribute("targets") ? "t" : "y";
    const scales = names.map((name) =>
      html("span", {}, html("small", {}, "1"), subscripted(letter, name), html("small", {}, "0")),
    );
    const column = (/** @type {number} */ row) =>
      html(
        "button",
        { "data-row": row, "aria-label": `Row ${row + 1}` },
        ...names.map((_, label) => html("i", { style: `color: var(--${classColour(label)})` })),
      );
    const groups = names.map((name, label) => {
      const rows = [...x.keys()].filter((row) => labels?.[row] === label);
      const title = html("figcaption", {}, markerIcon(label), `${rows.length} true ${name}`);
      const bars = html("div", { "data-answer": letter === "y" }, ...rows.map(column));
      return html("figure", { style: `flex-grow: ${rows.length}` }, bars, title);
    });
    this.replaceChildren(html("div", { class: "scales" }, ...scales), ...groups);
  }

  /** @param {Points} points @param {Json | null} fitted */
  #fill(points, fitted) {
    const showsTargets = this.hasAttribute("targets");
    const lit = new Set(fitted ? this.rowsOf(points, fitted, this.scene.focus) : []);
    for (const button of findAll("[data-row]", this)) {
      const row = Number(button.dataset.row);
      const values = fitted?.[showsTargets ? "targets" : "outputs"][row] ?? [];
      for (const [label, bar] of findAll("i", button).entries())
        bar.style.setProperty("--fill", (values[label] ?? 0).toFixed(3));
      const isWrong = !showsTargets && !!fitted && fitted.predicted[row] !== points.labels?.[row];
      assign(button, { "data-wrong": isWrong && "", "data-dim": !lit.has(row) && "" });
    }
  }
}

customElements.define("sx-output-bars", OutputBars);
