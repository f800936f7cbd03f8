// The controls above a diagram's hidden layers, and the edits that they make.

import { html } from "../dom.js";
import { activationOf } from "../draw/field.js";

/** @import { Json } from "../types.js" */
/** @import { Node } from "../draw/wiring.js" */

const MOST_LAYERS = 6;
const MOST_UNITS = 64;

/** @param {Node[]} nodes */
const middleOf = (nodes) => (Math.min(...nodes.map(({ x }) => x)) + Math.max(...nodes.map(({ x }) => x))) / 2;

/** The least distance between the middles of two hidden layers. @param {Node[][]} layers */
export const pitchOf = (layers) =>
  Math.min(1e3, ...layers.slice(2, -1).map((nodes, place) => middleOf(nodes) - middleOf(layers[place + 1])));

/** @param {Json} model @param {Node[][]} layers @param {[string, string][]} activations Values and names. */
export function layerControls(model, layers, activations) {
  /** @type {(action: string, layer: number, label: string, text: string, disabled?: boolean) => HTMLElement} */
  const button = (action, layer, label, text, disabled) =>
    html("button", { "data-edit": action, "data-layer": layer, "aria-label": label, title: label, disabled }, text);
  const columns = model.hidden.map((/** @type {number} */ units, /** @type {number} */ layer) => {
    const name = `layer ${layer + 1}`;
    const options = activations.map(([value, title]) =>
      html("option", { value, selected: value === activationOf(model, layer) }, title),
    );
    return html(
      "div",
      { class: "layer", style: `left: ${middleOf(layers[layer + 1])}px` },
      html(
        "div",
        { class: "units", "data-control": "layers" },
        button("fewer", layer, units > 1 ? `Remove a unit from ${name}` : `Remove ${name}`, "−"),
        html("input", {
          type: "text",
          inputmode: "numeric",
          "data-as": "number",
          "data-edit": "units",
          "data-layer": layer,
          "aria-label": `Units in ${name}`,
          value: units,
        }),
        button("more", layer, `Add a unit to ${name}`, "+", units >= MOST_UNITS),
      ),
      html(
        "select",
        {
          "data-edit": "activation",
          "data-layer": layer,
          "data-control": "activation",
          "aria-label": `Activation of ${name}`,
        },
        ...options,
      ),
    );
  });
  const count = model.hidden.length;
  const depth = html(
    "div",
    { class: "depth", "data-control": "layers" },
    button("remove", count - 1, "Remove a layer", "−", count === 0),
    html("span", {}, `${count} `, html("small", {}, "hidden "), count === 1 ? "layer" : "layers"),
    button("add", count, "Add a layer", "+", count >= MOST_LAYERS),
  );
  return [depth, ...columns];
}

/**
 * @param {HTMLElement} control @param {Json} wanted The model asked for, which quick clicks add to.
 * @param {Json} shown The model on screen, with its defaults filled in. @returns {Json | null}
 */
export function layerChanges(control, wanted, shown) {
  const model = { ...shown, ...wanted };
  /** @type {{units: number, activation: string}[]} */
  const layers = model.hidden.map((/** @type {number} */ units, /** @type {number} */ layer) => ({
    units,
    activation: activationOf(model, layer),
  }));
  const { value } = /** @type {HTMLInputElement} */ (control);
  const [action, layer] = [control.dataset.edit, layers[Number(control.dataset.layer)]];
  if (action === "add")
    layers.push({ ...(layers.at(-1) ?? { units: 4, activation: activationOf(model, 0) ?? "tanh" }) });
  else if (action === "remove") layers.pop();
  else if (!layer) return null;
  else if (action === "activation") layer.activation = value;
  else if (action === "units") layer.units = /^\s*\d+\s*$/.test(value) ? Number(value) : layer.units;
  else layer.units += action === "more" ? 1 : -1;
  const kept = layers.filter(({ units }) => units > 0);
  const activations = kept.map(({ activation }) => activation);
  const activation = new Set(activations).size > 1 ? activations : (activations[0] ?? activationOf(model, 0));
  return {
    "model.activation": activation,
    ...(action === "activation" ? {} : { "model.hidden": kept.map(({ units }) => units) }),
  };
}
