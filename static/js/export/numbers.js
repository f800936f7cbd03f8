// A run's steps and curves as rows for a spreadsheet.

import { flattened } from "../paths.js";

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
