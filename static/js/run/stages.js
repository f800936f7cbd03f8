// The stages of backpropagation on one case, in the order in which the algorithm takes them.

import { symbol } from "../format.js";

/** @import { Json } from "../types.js" */

/**
 * `layer` counts from the first hidden layer, as in a reply of /explain.
 * @typedef {{kind: "case" | "forward" | "error" | "delta" | "update" | "again", layer?: number, unit?: number}} Stage
 */

/** @param {Json} told A reply of /explain. @returns {Stage[]} */
export function stagesOf(told) {
  /** @type {{layer: number, unit: number}[][]} */
  const layers = told.layers.map((/** @type {Json} */ { net }, /** @type {number} */ layer) =>
    [...net.keys()].map((unit) => ({ layer, unit })),
  );
  const backwards = layers.toReversed();
  return /** @type {Stage[]} */ ([
    { kind: "case" },
    ...layers.flat().map((place) => ({ kind: "forward", ...place })),
    { kind: "error" },
    ...backwards.flat().map((place) => ({ kind: "delta", ...place })),
    ...backwards.map(([{ layer }]) => ({ kind: "update", layer })),
    { kind: "again" },
  ]);
}

/** All the stages before the first of a kind. @param {Json} told @param {Stage["kind"]} kind */
export function stagesBefore(told, kind) {
  const stages = stagesOf(told);
  return stages.slice(
    0,
    stages.findIndex((stage) => stage.kind === kind),
  );
}

/** What each source of a layer is called: the bias first. @param {Json} told @param {number} layer @returns {string[]} */
export function sourceNames(told, layer) {
  const below = layer ? unitNames(told, layer - 1) : [];
  return ["bias", ...below, ...told.feature_names].slice(0, told.layers[layer].sources.length);
}

/** h₁, h₂, ... through all the hidden layers, and y₁, y₂, ... for outputs. @param {Json} told @param {number} layer */
export function unitNames({ layers }, layer) {
  const isOutput = layer === layers.length - 1;
  const earlier = isOutput ? 0 : layers.slice(0, layer).flatMap((/** @type {Json} */ { net }) => net).length;
  return [...layers[layer].net.keys()].map(
    (unit) => (isOutput ? "y" : "h") + symbol(`x${earlier + unit + 1}`).slice(1),
  );
}
