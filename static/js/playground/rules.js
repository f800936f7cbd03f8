// What an edit in the playground means for the run: some go on from the current weights, others start again.

import { get, patched, same } from "../paths.js";

/** @import { Json, Leg, Settings } from "../types.js" */

const GOES_ON = /^(method\b|model\.(decay|l1|weights)$)/;
/** Settings that decide how many weights there are, or what they mean. */
const SHAPES = /^model\.(kind|centres|hidden|features|skip|output|scale|seed|start_range)$/;
/** What a fit fills in. A link from a lesson may bring them, and they only suit its data and shape. */
const FITTED = [
  "weights",
  "outputs",
  "inputs",
  "encoding",
  "input_means",
  "scaling",
  "target_scaling",
  "classes",
  "layer_decay",
  "rows",
  "row_labels",
];
/** Pairs of inputs that show all three species, as the first two do not. @type {Json} */
const TELLING_AXES = { iris: [2, 3], flea: [0, 3] };
export const DATA_VIEW = {
  "view.axes": null,
  "view.at": null,
  "view.bounds": null,
  "view.unit": null,
  "view.picture": null,
};

/** @param {Settings} settings @returns {Leg[]} */
const legsOf = ({ past = [], from = 0, model, method }) => [...past, { from, model, method }];

/** The current settings, back at the run's start weights. @param {Settings} settings @returns {Settings} */
export function restarted(settings) {
  const [first] = legsOf(settings);
  return patched(settings, { past: null, from: null, "model.weights": first.from ? null : first.model.weights });
}

/** The current settings as a new leg that begins at `step`. @param {Settings} settings @param {number} step @returns {Settings} */
function joined(settings, step) {
  const legs = legsOf(settings);
  const past = legs.filter(({ from }) => from < step);
  const typed = legs.find(({ from }) => from === step)?.model.weights;
  return patched(settings, { past: past.length ? past : null, from: step || null, "model.weights": typed });
}

/** @param {Settings} settings @returns {Settings} */
function unfitted(settings) {
  const changes = Object.fromEntries(FITTED.map((field) => [`model.${field}`, null]));
  const { centres } = settings.model;
  if (Array.isArray(centres)) Object.assign(changes, { "model.centres": centres.length });
  return patched(settings, Array.isArray(settings.model.decay) ? { ...changes, "model.decay": null } : changes);
}

/** Another built-in set keeps the size, noise and split only if both are generated. @param {Json} data @param {string} name @param {string[]} generated */
const otherSet = (data, name, generated) =>
  [data.name, name].every((each) => generated.includes(each)) ? { ...data, name } : { name };

/** Whether an edit goes on from the current weights. @param {Json} changes */
export const goesOn = (changes) => Object.keys(changes).some((path) => GOES_ON.test(path)) && !startsAgain(changes);

/** @param {Json} changes */
const startsAgain = (changes) => Object.keys(changes).some((path) => !GOES_ON.test(path) && !path.startsWith("view."));

/**
 * @param {Settings} settings @param {Json} changes
 * @param {{step: number, method: Json, classes: unknown[] | null, generated: string[]}} now
 * @returns {Settings}
 */
export function edited(settings, changes, now) {
  const paths = Object.keys(changes);
  let base = startsAgain(changes) ? restarted(settings) : goesOn(changes) ? joined(settings, now.step) : settings;
  const { "data.name": name, "method.name": method, "model.kind": kind, ...rest } = changes;
  const otherClasses = changes.data && !same(changes.data.classes, now.classes);
  if (name || otherClasses || paths.some((path) => SHAPES.test(path))) base = unfitted(base);
  if (name)
    base = patched(base, {
      data: otherSet(base.data, name, now.generated),
      "model.features": null,
      "model.output": null,
      ...DATA_VIEW,
      "view.axes": TELLING_AXES[name],
    });
  if (kind)
    base = patched(base, {
      model: { kind, features: base.model.features, seed: base.model.seed, centres: kind === "rbf" ? 20 : undefined },
      method: null,
    });
  if (kind || "model.hidden" in changes) base = patched(base, { "view.unit": null });
  if ("model.decay" in changes) base = patched(base, { "model.layer_decay": null });
  if (method) base = patched(base, { method: { name: method } });
  // A method that the engine chose must be named before any of its own settings can be.
  if (paths.some((path) => path.startsWith("method.")) && !base.method)
    base = patched(base, { "method.name": now.method.name });
  const result = patched(base, rest);
  const needsAdam = get(result, "model.l1") > 0 && "model.l1" in changes && /bfgs/.test(result.method?.name ?? "");
  return needsAdam ? patched(result, { method: { name: "adam" } }) : result;
}
