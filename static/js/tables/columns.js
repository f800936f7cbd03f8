// A table's columns as a list: which are inputs, what each holds, and what is wrong with it.

import { tableOf } from "../dialog.js";
import { html, svg } from "../dom.js";
import { short, whole } from "../format.js";

/** @import { Json } from "../types.js" */

/** A histogram as small as a word. @param {number[]} counts @param {string} type */
function spread(counts, type) {
  const [most, width] = [Math.max(...counts), 60 / Math.max(6, counts.length)];
  const bars = counts.map((count, place) => {
    const height = count && Math.max(1, (14 * count) / most);
    return svg("rect", { x: place * width, y: 14 - height, width: width - (type === "text" ? 2 : 0.7), height });
  });
  return svg("svg", { class: `spread ${type}`, viewBox: "0 0 60 14", "aria-hidden": "true" }, ...bars);
}

/** @param {Json} column */
function remarkOn({ first, warning }) {
  if (warning) return html("span", { class: "warning" }, `⚠ ${warning}`);
  return first.map((/** @type {any} */ value) => (typeof value === "string" ? value : short(value, 6))).join(", ");
}

/** @param {Json} summary Of /tables/summary. @param {(inputs: string[]) => void} choose */
export function columnsTable({ columns, inputs, answer }, choose) {
  /** @type {HTMLInputElement[]} */
  const boxes = columns.map((/** @type {Json} */ { name }) =>
    html("input", {
      type: "checkbox",
      value: name,
      "aria-label": `Use ${name} as an input`,
      checked: inputs.includes(name),
      disabled: name === answer,
    }),
  );
  const sound = boxes.filter((box, place) => !box.disabled && !columns[place].warning);
  const all = html("input", { type: "checkbox", "aria-label": "Use every sound column" });
  all.checked = sound.every(({ checked }) => checked);
  all.indeterminate = !all.checked && inputs.length > 0;
  const rows = columns.map((/** @type {Json} */ column, /** @type {number} */ place) => [
    html("label", { class: "toggle", title: column.name }, boxes[place], column.name),
    column.type === "text" ? `text, ${whole(column.distinct)} kinds` : "number",
    spread(column.counts, column.type),
    column.missing ? whole(column.missing) : "",
    column.name === answer ? html("b", { class: "lit" }, "the answer") : remarkOn(column),
  ]);
  const table = tableOf(
    [html("label", { class: "toggle" }, all, "Input"), "Type", "Spread", "Missing", "First values"],
    rows,
  );
  table.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes) box.checked = all.checked && sound.includes(box);
    choose(boxes.filter(({ checked }) => checked).map(({ value }) => value));
  });
  return table;
}
