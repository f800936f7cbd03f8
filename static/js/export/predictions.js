// A model's answers as rows for a spreadsheet: for the run's own cases, or for those of another file.

import { post } from "../api.js";
import { html } from "../dom.js";
import { percent, short, whole } from "../format.js";
import { readTable } from "../tables/intake.js";
import { storedColumns, storedTable } from "../tables/store.js";
import { csv, download } from "./files.js";

/** @import { Json, Shot } from "../types.js" */

/** @param {Json} reply Of /predict. @param {Json} data The run's, which may name its targets. */
function answersOf({ outputs, labels, classes }, data) {
  const [count, targets] = [outputs[0].length, [data.target ?? []].flat()];
  const names = Array.from({ length: count }, (_, k) =>
    classes?.length === count ? `output for ${classes[k]}` : targets[k] ? `predicted ${targets[k]}` : `output ${k + 1}`,
  );
  return {
    names: [...(labels ? ["predicted"] : []), ...names],
    of: (/** @type {number} */ row) => [...(labels ? [labels[row]] : []), ...outputs[row]],
  };
}

/** @param {{name: string, values: any[]}[]} columns @param {string[] | null} [rowNames] */
const named = (columns, rowNames) => (rowNames ? [{ name: "row name", values: rowNames }, ...columns] : columns);

/** The cases' inputs and true answers. @param {Shot["points"]} points */
function columnsOf({ x, inputs, classes, labels, targets }) {
  const split = (/** @type {string[]} */ names, /** @type {number[][]} */ rows) =>
    names.map((name, k) => ({ name, values: rows.map((row) => row[k]) }));
  const truths = classes
    ? [{ name: "true", values: (labels ?? []).map((label) => classes[label ?? -1]) }]
    : split(targets?.[0].map((_, k) => `target ${k + 1}`) ?? [], targets ?? []);
  return [...split(inputs, x), ...truths];
}

/** A user's table comes back as they wrote it, rather than as the network sees it. @param {Shot} shot */
export async function predictionRows({ model, frame, timeline }) {
  const { data } = timeline.run;
  /** @type {Shot["points"]} */
  const points = timeline.points ?? (await post("data", { data }));
  const isTable = typeof data.table === "string" && !data.window;
  const inputs = isTable ? { table: data.table } : { x: points.x };
  const answers = answersOf(await post("predict", { model: { ...model, weights: frame.weights }, ...inputs }), data);
  const columns = isTable
    ? named(await storedColumns(data.table), (await storedTable(data.table)).rowNames)
    : columnsOf(points);
  const partOf = new Map(Object.entries(points.parts).flatMap(([part, rows]) => rows.map((row) => [row, part])));
  const rows = points.x.map((_, row) => [
    row + 1,
    partOf.get(row) ?? "left out",
    ...columns.map(({ values }) => values[row]),
    ...answers.of(row),
  ]);
  return [["row", "part", ...columns.map(({ name }) => name), ...answers.names], ...rows];
}

/** How well the model does on another table, if that has the true answers too. @param {Json} model @param {Json} data The run's. @param {Json[]} columns */
async function scoreOn(model, { label, target, window }, columns) {
  const answers = [label ?? target ?? []].flat();
  if (window || !answers.length || !answers.every((name) => columns.some((column) => column.name === name))) return "";
  const inputs = model.encoding.map((/** @type {Json} */ { column }) => column);
  const data = { table: { columns }, label, target, inputs };
  const { frames } = await post("frames", { data, model, weights: [model.weights], include: ["scores"] });
  const { cases, wrong, accuracy, rmse } = frames[0].scores.train;
  const score = label ? `${percent(accuracy)} right, with ${whole(wrong)} wrong` : `RMSE ${short(rmse)}`;
  return `Against the ${whole(cases)} true answers in the file: ${score}.`;
}

/** The rows of another file, each with the model's answer. @param {Shot} shot @param {Blob} file */
async function predictionsFor({ model, frame, timeline }, file) {
  const { columns, row_names, notes } = await readTable(file);
  const fitted = { ...model, weights: frame.weights };
  const reply = await post("predict", { model: fitted, table: { columns } });
  // A class that the model never met spoils the score, but not the predictions.
  const score = await scoreOn(fitted, timeline.run.data, columns).catch(({ message }) => `Not scored. ${message}`);
  const answers = answersOf(reply, timeline.run.data);
  const own = named(columns, row_names);
  const rows = own[0].values.map((_, row) => [...own.map(({ values }) => values[row]), ...answers.of(row)]);
  return {
    rows: [[...own.map(({ name }) => name), ...answers.names], ...rows],
    notes: [score, ...notes, ...reply.notes.map((/** @type {Json} */ { text }) => text)],
  };
}

/**
 * A button that takes a file and hands it back with the model's answers, and a line that says how that went.
 * @param {Shot} shot @param {string} label @param {(error: Error | null) => void} report
 */
export function filePredictor(shot, label, report) {
  const picker = html("input", { type: "file", class: "unseen", "aria-label": "Predict for another file" });
  const said = html("p", { class: "aside", role: "status" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    said.textContent = "";
    const result = await predictionsFor(shot, file).catch(report);
    if (!result) return;
    report(null);
    const name = `${file.name.replace(/\.\w+$/, "")}-predicted.csv`;
    said.textContent = [`Saved as ${name}.`, ...result.notes].join(" ");
    download(name, csv(result.rows));
  });
  return { chooser: html("label", { class: "button" }, label, picker), said };
}
