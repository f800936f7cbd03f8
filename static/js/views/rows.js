// What views of single rows share: choosing a row, and narrowing the rows to a cell of a confusion matrix.

import { assign, closest, findAll, html } from "../dom.js";
import { FrameEnquiry } from "../run/enquiry.js";
import { View } from "./view.js";

/** @import { Json, Points, Shot } from "../types.js" */

/** The symbol for one class's output or target. @param {string} letter @param {string} name */
export const subscripted = (letter, name) => html("span", {}, letter, html("sub", {}, name));

/** Its `[data-row]` elements set `view.row`. The arrow keys move along them, so they are one stop for Tab. */
export class RowsView extends View {
  #enquiry = new FrameEnquiry(this, "fitted-values");

  /** @override */
  build() {
    this.toggleAttribute("data-arrows", true);
    this.addEventListener("click", (event) => {
      const row = closest(event, "[data-row]")?.dataset.row;
      if (row) this.scene.change({ "view.row": Number(row) });
    });
    this.addEventListener("keydown", (event) => {
      const move = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!move) return;
      event.preventDefault();
      const rows = findAll("[data-row]", this);
      const next = rows[rows.findIndex((row) => row.contains(document.activeElement)) + move];
      const button = next?.querySelector("button") ?? next;
      button?.focus();
      button?.click();
    });
  }

  /** @param {Shot} shot */
  fitted(shot) {
    return this.#enquiry.about(shot);
  }

  /** The rows of the cell in focus, or all of them. @param {Points} points @param {Json} fitted @param {import("../types.js").Focus} focus */
  rowsOf({ x, labels, parts }, { predicted }, { cell }) {
    if (!cell) return [...x.keys()];
    return (parts[cell.part] ?? []).filter((row) => labels?.[row] === cell.actual && predicted[row] === cell.predicted);
  }

  /** @returns {HTMLElement | undefined} The chosen row's element. */
  markChosen() {
    const rows = findAll("[data-row]", this);
    const chosen = rows.find(({ dataset }) => Number(dataset.row) === this.scene.view.row);
    for (const row of rows) {
      row.classList.toggle("chosen", row === chosen);
      const state = { tabindex: row === (chosen ?? rows[0]) ? 0 : -1, "aria-pressed": String(row === chosen) };
      assign(row.querySelector("button") ?? row, state);
    }
    return chosen;
  }
}
