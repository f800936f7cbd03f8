// The dialog that a confusion matrix opens: each class's precision and recall, for the frame on screen.

import { post } from "../api.js";
import { openDialog, tableOf } from "../dialog.js";
import { html } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { PART_NAMES, percent } from "../format.js";

/** @import { Json, Part, Shot } from "../types.js" */

const MEANINGS = {
  Precision: "Of the cases that the model calls this class, the share that really are.",
  Recall: "Of the cases that really are this class, the share that the model finds.",
};

/** @param {number | null} share @param {number} right @param {number} total */
const rate = (share, right, total) =>
  html(
    "span",
    { class: "rate" },
    share === null ? "undefined" : html("b", { style: `--share: ${share}` }, percent(share)),
    html("span", { class: "aside" }, `${right} of ${total}`),
  );

/** @param {Shot} shot @param {Part} part */
export async function showRates({ timeline, model, frame }, part) {
  const { body, report, signal } = await openDialog(`${PART_NAMES[part]}: precision and recall`, "rates");
  const request = { data: timeline.run.data, model: { ...model, weights: frame.weights } };
  /** @type {Json | void} */
  const reply = await post("confusion", request, signal).catch(report);
  if (!reply) return;
  const { counts, precision, recall, predicted_totals, true_totals } = reply.parts[part];
  const rows = reply.classes.map((/** @type {string | number} */ name, /** @type {number} */ label) => [
    html("span", {}, markerIcon(label), ` ${name}`),
    rate(precision[label], counts[label][label], predicted_totals[label]),
    rate(recall[label], counts[label][label], true_totals[label]),
  ]);
  const meanings = Object.entries(MEANINGS).map(([name, text]) => html("p", {}, html("b", {}, `${name}. `), text));
  body.append(html("div", {}, ...meanings), tableOf(["Class", ...Object.keys(MEANINGS)], rows));
}
