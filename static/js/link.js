// The address bar. Settings follow the #, so they never reach the server's log and can be long.
//
// With `v=1` a link holds the whole of its settings, and so outlives any change to a preset.
// Without it, the settings that it names are laid over the preset.

import { pack, unpack } from "./packing.js";
import { flattened, isGroup, patched } from "./paths.js";

/** @import { Json, Settings } from "./types.js" */

const FORMAT = "1";
const GROUPS = /^(data|model|method|view|study|runs|from|past)(\.|$)/;

/** @typedef {{scene?: string, beat?: number, step?: number, settings?: Settings, weights?: number[]}} Place */

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {string} text */
const escaped = (text) => encodeURIComponent(text).replace(/%(5B|5D|2C|3A|2F|3D)/g, decodeURIComponent);

/** @param {Place} place */
export function hashOf({ scene, beat, step, settings, weights }) {
  const fields = {
    v: settings ? Number(FORMAT) : null,
    scene,
    beat: beat || null,
    step: step || null,
    ...flattened(settings ?? {}),
  };
  const pairs = Object.entries({ ...fields, w: weights && pack(weights) }).filter(([, value]) => value != null);
  const text = (/** @type {unknown} */ value) =>
    typeof value === "string" && parsed(value) === value ? value : JSON.stringify(value);
  return pairs.length ? `#${pairs.map(([key, value]) => `${escaped(key)}=${escaped(text(value))}`).join("&")}` : "";
}

/** Where in a page the address points. */
export function placeInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const count = (/** @type {string} */ key) => Math.max(0, Math.floor(Number(fields.get(key)))) || 0;
  return { scene: fields.get("scene") ?? undefined, beat: count("beat"), step: count("step") };
}

/** Throws if the link is damaged. @param {Settings} preset @returns {{settings: Settings, weights?: number[]}} */
export function settingsInAddress(preset) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const format = fields.get("v");
  if (format !== null && format !== FORMAT) throw new Error("This link is from a newer version of Separatrix.");
  /** @type {Json} */
  const given = Object.fromEntries(
    [...fields].filter(([key]) => GROUPS.test(key)).map(([key, text]) => [key, parsed(text)]),
  );
  const settings = patched(format ? { data: {}, model: {} } : preset, given);
  const { data, model, view = {}, runs = { main: {} }, past = [], from = 0 } = /** @type {Settings} */ (settings);
  const weights = fields.get("w") ?? "";
  const isSound =
    [data, model, view, runs].every(isGroup) &&
    Object.keys(runs).length > 0 &&
    Object.values(runs).every(isGroup) &&
    Array.isArray(past) &&
    past.every((leg) => isGroup(leg?.model)) &&
    [...past.map((leg) => leg.from), from].every(
      (step, i, steps) => Number.isInteger(step) && step > (steps[i - 1] ?? -1),
    ) &&
    ["axes", "bounds", "at", "unit", "hide"].every((key) => Array.isArray(view[key] ?? [])) &&
    /^[A-Za-z\d+/]*={0,2}$/.test(weights) &&
    weights.length % 4 === 0 &&
    atob(weights).length % 8 === 0;
  if (!isSound) throw new Error("This link is damaged, perhaps cut short.");
  return { settings, weights: weights ? unpack(weights) : undefined };
}

/** @param {Place} place @param {boolean} isNew Whether Back should return to the place before. */
export function writeAddress(place, isNew) {
  const hash = hashOf(place);
  if (hash === location.hash) return;
  history[isNew ? "pushState" : "replaceState"](null, "", location.pathname + location.search + hash);
  dispatchEvent(new Event("address"));
}
