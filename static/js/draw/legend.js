// The key to a plane's markers.

import { html } from "../dom.js";
import { short } from "../format.js";
import { targetRamp } from "./field.js";
import { markerIcon } from "./palette.js";

/** @import { Points } from "../types.js" */

/** @param {string | number} name */
export const className = (name) => (typeof name === "number" ? `Class ${short(name, 16)}` : name);

/** @param {Points} points @param {boolean} withHeldOut */
export function legendOf({ classes, targets, parts }, withHeldOut) {
  const key = (/** @type {string} */ kind, /** @type {string} */ text) =>
    html("span", {}, html("i", { class: `key ${kind}` }), text);
  const heldOut = Object.keys(parts).filter((part) => part !== "train");
  const hollow = withHeldOut && heldOut.length ? [key("hollow", heldOut.join(" or "))] : [];
  if (classes) {
    const names = classes.map((name, label) =>
      html("span", {}, markerIcon(label), classes.length > 4 ? String(name) : className(name)),
    );
    return [...names, ...hollow, key("ringed", "wrong")];
  }
  const { middle, reach } = targetRamp(targets ?? []);
  return [html("span", {}, short(middle - reach), html("i", { class: "key ramp" }), short(middle + reach)), ...hollow];
}
