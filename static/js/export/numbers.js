// A run's numbers as rows for a spreadsheet.

import { post } from "../api.js";
import { flattened } from "../paths.js";
import { readTable } from "../tables/intake.js";
import { storedColumns } from "../tables/store.js";

/** @import { Json, Shot } from "../types.js" */

/** A column for each number, and one for each entry of a list. @param {Json[]} records */
function rowsOf(records) {
  const spread = (/** @type {Json} */ record) =>
    Object.entries(flattened(record)).flatMap(([path, value]) =>
      Array.isArray(value) ? value.map((item, index) => [`${path}.${index + 1}`, item]) : [[path, value]],
    );
  const flat = records.map((record) => Object.fromEntries(spread(record)));
  const names = Object.keys(flat[0] ?? {});
  return [names, ...flat.map((record) => names.map((name) => record[name]))];
}

/** @param {Shot} shot */
export const curveRows = ({ timeline, frame }) =>
  rowsOf(
    timeline.framesUpTo(frame.step).map(({ step, decay, losses, scores }) => ({
      step,
      ...(decay ? { decay } : {}),
      ...(losses && { losses }),
      ...scores,
    })),
  );

/** @param {Shot} shot */
export const stepRows = ({ timeline, frame }) =>
  rowsOf(
    timeline.framesUpTo(frame.step).flatMap(({ step, case: presented }) => (presented ? { step, ...presented } : [])),
  );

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
export async function predictionRows({ points, model, frame, timeline }) {
  const { data } = timeline.run;
  const isTable = typeof data.table === "string" && !data.window;
  const inputs = isTable ? { table: data.table } : { x: points.x };
  const answers = answersOf(await post("predict", { model: { ...model, weights: frame.weights }, ...inputs }), data);
  const columns = isTable ? await storedColumns(data.table) : columnsOf(points);
  const partOf = new Map(Object.entries(points.parts).flatMap(([part, rows]) => rows.map((row) => [row, part])));
  const rows = points.x.map((_, row) => [
    row + 1,
    partOf.get(row) ?? "left out",
    ...columns.map(({ values }) => values[row]),
    ...answers.of(row),
  ]);
  return [["row", "part", ...columns.map(({ name }) => name), ...answers.names], ...rows];
}

/** The rows of another file, each with the model's answer. @param {Shot} shot @param {Blob} file */
export async function predictionsFor({ model, frame, timeline }, file) {
  const { columns, notes } = await readTable(file);
  const reply = await post("predict", { model: { ...model, weights: frame.weights }, table: { columns } });
  const answers = answersOf(reply, timeline.run.data);
  const rows = columns[0].values.map((_, row) => [...columns.map(({ values }) => values[row]), ...answers.of(row)]);
  return {
    rows: [[...columns.map(({ name }) => name), ...answers.names], ...rows],
    notes: [...notes, ...reply.notes.map((/** @type {Json} */ { text }) => text)],
  };
}
