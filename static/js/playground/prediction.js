// Asking a table's model about new cases: one that is typed in, or a whole file of them.

import { post } from "../api.js";
import { openDialog } from "../dialog.js";
import { assign, html } from "../dom.js";
import { className } from "../draw/legend.js";
import { classColour, markerIcon } from "../draw/palette.js";
import { filePredictor } from "../export/predictions.js";
import { percent, short } from "../format.js";
import { enteredNumber } from "../views/controls.js";

/** @import { Json, Shot } from "../types.js" */

/** It starts at what fills a missing cell. @param {Json} code How the model reads the column. */
const controlFor = ({ column, levels, fill }) =>
  levels
    ? html(
        "select",
        { "aria-label": column },
        ...levels.map((/** @type {string} */ level) =>
          html("option", { value: level, selected: level === fill }, level),
        ),
      )
    : html("input", { type: "text", inputmode: "decimal", placeholder: short(fill, 6), "aria-label": column });

/** @param {Json} reply Of /predict, for one row. @param {Shot} shot */
function answerOf({ outputs: [outputs], labels, classes }, { model, frame, timeline }) {
  const { label, target } = timeline.run.data;
  const heading = html("h3", {}, `Predicted ${[label ?? target].flat().join(", ")}`);
  if (!labels) {
    const figures = outputs.map((/** @type {number} */ value) => short(value, 4)).join(", ");
    const error = !timeline.run.data.window && frame.scores?.test?.rmse;
    const doubt = error ? `On the test rows, the error is ${short(error)} (RMSE).` : "";
    return [heading, html("output", {}, figures), html("p", { class: "aside", "data-control": "test" }, doubt)];
  }
  const bars = (model.output === "softmax" ? classes : []).flatMap(
    (/** @type {string} */ name, /** @type {number} */ place) => [
      html("span", {}, markerIcon(place), className(name)),
      html("i", { style: `width: ${100 * outputs[place]}%; background: var(--${classColour(place)})` }),
      html("span", {}, percent(outputs[place])),
    ],
  );
  return [heading, html("output", {}, className(labels[0])), html("div", { class: "chances" }, ...bars)];
}

/** A network knows nothing of what lies beyond its training rows. @param {Json[]} columns @param {Shot["points"]} points */
function warningFor(columns, { inputs, x }) {
  const beyond = columns.filter(({ name, type, values: [value] }) => {
    const input = inputs.indexOf(name);
    return type === "number" && (x.every((row) => row[input] > value) || x.every((row) => row[input] < value));
  });
  const names = beyond.map(({ name }) => name).join(", ");
  return names && `Beyond the table’s range in ${names}, so this is only a guess.`;
}

/** @param {import("./bench.js").Bench} bench */
export async function showPrediction(bench) {
  bench.player.pause();
  const { body, footer, report, signal } = await openDialog("Predict new cases", "prediction");
  const shot = bench.shot();
  /** @type {Json[]} */
  const encoding = shot.model.encoding ?? [];
  const model = { ...shot.model, weights: shot.frame.weights };
  const controls = encoding.map(controlFor);
  const fields = controls.map((control, place) =>
    html("label", { class: "field" }, html("span", {}, encoding[place].column), control),
  );
  const answer = html("div", { class: "answer", role: "status" });
  let asked = 0;

  async function ask() {
    const ticket = ++asked;
    report(null);
    const columns = controls.map((control, place) => {
      const { column: name, fill } = encoding[place];
      if (control instanceof HTMLSelectElement) return { name, type: "text", values: [control.value] };
      return { name, type: "number", values: [control.value.trim() ? enteredNumber(control, { report }) : fill] };
    });
    assign(answer, { "aria-busy": "true" });
    if (columns.some(({ values }) => values[0] === undefined)) return answer.replaceChildren();
    const reply = await post("predict", { model, table: { columns } }, signal).catch(report);
    if (!reply || ticket !== asked) return;
    answer.replaceChildren(...answerOf(reply, shot), html("p", { class: "warning" }, warningFor(columns, shot.points)));
    assign(answer, { "aria-busy": "false" });
  }

  body.append(html("div", { class: "case" }, ...fields), answer);
  body.addEventListener("input", ask);
  const { chooser, said } = filePredictor(shot, "Predict a whole file", report);
  said.textContent = `With the weights of step ${shot.frame.step}. A file needs the same column names, in any order.`;
  footer.append(said, chooser);
  controls[0]?.focus();
  await ask();
}
