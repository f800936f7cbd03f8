// A run's numbers as rows for a spreadsheet.

import { post } from "../api.js";
import { flattened } from "../paths.js";
import { readTable } from "../tables/intake.js";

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

/** @param {Json} reply Of /predict. */
function answersOf({ outputs, labels, classes }) {
  const count = outputs[0].length;
  const names = Array.from({ length: count }, (_, k) =>
    classes?.length === count ? `output for ${classes[k]}` : `output ${k + 1}`,
  );
  return {
    names: [...(labels ? ["predicted"] : []), ...names],
    of: (/** @type {number} */ row) => [...(labels ? [labels[row]] : []), ...outputs[row]],
  };
}

/** @param {Shot} shot */
export async function predictionRows({ points, model, frame }) {
  const answers = answersOf(await post("predict", { model: { ...model, weights: frame.weights }, x: points.x }));
  const partOf = new Map(Object.entries(points.parts).flatMap(([part, rows]) => rows.map((row) => [row, part])));
  const truths = points.classes ? ["true"] : (points.targets?.[0] ?? []).map((_, k) => `target ${k + 1}`);
  const truthOf = (/** @type {number} */ row) =>
    points.classes ? [points.classes[points.labels?.[row] ?? -1]] : (points.targets?.[row] ?? []);
  const rows = points.x.flatMap((inputs, row) =>
    partOf.has(row) ? [[row + 1, partOf.get(row), ...inputs, ...truthOf(row), ...answers.of(row)]] : [],
  );
  return [["row", "part", ...points.inputs, ...truths, ...answers.names], ...rows];
}

/** The rows of another file, each with the model's answer. @param {Shot} shot @param {Blob} file */
export async function predictionsFor({ model, frame }, file) {
  const { columns, notes } = await readTable(file);
  const reply = await post("predict", { model: { ...model, weights: frame.weights }, table: { columns } });
  const answers = answersOf(reply);
  const rows = columns[0].values.map((_, row) => [...columns.map(({ values }) => values[row]), ...answers.of(row)]);
  return {
    rows: [[...columns.map(({ name }) => name), ...answers.names], ...rows],
    notes: [...notes, ...reply.notes.map((/** @type {Json} */ { text }) => text)],
  };
}
