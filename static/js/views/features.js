// The input features that the diagram offers, and what they are called.

import { symbol } from "../format.js";

/** @import { Json } from "../types.js" */

/** For one input, and for two. */
const DERIVED = [
  ["x1^2", "sin(x1)"],
  ["x1^2", "x2^2", "x1*x2", "sin(x1)", "sin(x2)"],
];

/** @param {Json} model @returns {string[]} */
export const rawFeatures = ({ inputs }) =>
  inputs.map((/** @type {string} */ _, /** @type {number} */ index) => `x${index + 1}`);

/** @param {Json} model @returns {string[]} */
export const featuresOn = (model) => model.features ?? rawFeatures(model);

/** @param {Json} model */
export const featuresOffered = (model) => [
  ...new Set([...rawFeatures(model), ...(DERIVED[model.inputs.length - 1] ?? []), ...featuresOn(model)]),
];

/** A feature such as x1^2, in its inputs' own names if they have any. @param {string} feature @param {string[]} inputs */
export function featureName(feature, inputs) {
  if (inputs.every((name, index) => name === `x${index + 1}`)) return symbol(feature);
  const written = feature
    .replace("^2", "²")
    .replace("*", " × ")
    .replace(/^sin\((.*)\)$/, "sin $1");
  return written.replace(/x(\d+)/g, (_, number) => symbol(inputs[number - 1]));
}
