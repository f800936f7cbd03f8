// Where a network's units sit in a diagram, and which weight each edge is.

/** @import { Json } from "../types.js" */

/** @typedef {{layer: number, index: number, x: number, y: number, size: number, bias: number}} Node `bias` is a place among the weights. */
/** @typedef {{from: Node, to: Node, weight: number, skips: boolean}} Wire */

/** A threshold unit is a network with no hidden layer. Other kinds of model have no diagram. @param {Json} model @returns {Json | null} */
export const asNetwork = (model) =>
  model.kind === "unit" ? { ...model, hidden: [], outputs: 1 } : model.kind === "mlp" ? model : null;

/** Features, the units of each hidden layer, and outputs. @param {Json} model @returns {number[]} */
export const sizesOf = (model) => [(model.features ?? model.inputs).length, ...model.hidden, model.outputs];

/**
 * A tall layer zigzags over several files, so that its maps stay large enough to read.
 * @param {number} count @param {number} width @param {number} height @param {number} largest
 */
function arrangement(count, width, height, largest) {
  const options = [1, 2, 3, 4].map((files) => {
    const byHeight = (0.8 * height * files) / (count + files - 1);
    return { files, size: Math.min(largest, byHeight, width / (files * 1.1 - 0.1)) };
  });
  return options.reduce((best, option) =>
    option.size > (best.size < largest / 4 ? 1.1 : 1.45) * best.size ? option : best,
  );
}

/**
 * @param {Json} model @param {import("./surface.js").Box} box @param {number} largest The side of a map, at most.
 * @param {number} [inputCount] Places to leave in the first layer, if there are more than the model uses.
 */
export function wiringOf(model, box, largest, inputCount) {
  const sizes = sizesOf(model);
  const share = box.width / sizes.length;
  const counts = [inputCount ?? sizes[0], ...sizes.slice(1)];
  const shapes = counts.map((count, layer) => {
    const isEnd = layer === 0 || layer === sizes.length - 1;
    if (isEnd) return { files: 1, size: Math.min(0.8 * largest, 0.5 * share, (0.82 * box.height) / count) };
    return arrangement(count, (count > 16 ? 0.8 : 0.66) * share, box.height, largest);
  });
  const widths = shapes.map(({ files, size }) => size * (files * 1.1 - 0.1));
  const gap = (box.width - widths.reduce((a, b) => a + b)) / (sizes.length - 1);
  let left = box.left;
  /** @type {Node[][]} */
  const layers = counts.map((count, layer) => {
    const { files, size } = shapes[layer];
    const pitch = Math.min(((count > 3 ? 1.5 : 2.3) * size) / files, (box.height - size) / Math.max(1, count - 1));
    const first = left + size / 2;
    left += widths[layer] + gap;
    return Array.from({ length: count }, (_, index) => {
      const y = box.top + box.height / 2 + (index - (count - 1) / 2) * pitch;
      return { layer, index, x: first + (index % files) * 1.1 * size, y, size, bias: -1 };
    });
  });
  return layers;
}

/** Numbers the weights in the engine's order: each unit's bias, the layer below, then any skip links. A threshold comes last. @param {Node[][]} layers @param {boolean} skip */
export function wiresOf(layers, skip, biasLast = false) {
  /** @type {Wire[]} */
  const wires = [];
  let weight = 0;
  for (const [layer, nodes] of layers.entries()) {
    const skipped = skip && layer > 1 && layer === layers.length - 1 ? layers[0] : [];
    for (const to of layer ? nodes : []) {
      if (!biasLast) to.bias = weight++;
      for (const from of [...layers[layer - 1], ...skipped])
        wires.push({ from, to, weight: weight++, skips: from.layer < layer - 1 });
      if (biasLast) to.bias = weight++;
    }
  }
  return wires;
}
