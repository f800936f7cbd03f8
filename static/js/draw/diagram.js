// A small network as SVG, with one case's numbers on it: outputs in the units, weights on the edges, deltas below.

import { svg } from "../dom.js";
import { fixed, short, symbol } from "../format.js";
import { sourceNames, unitNames } from "../run/stages.js";
import { classColour } from "./palette.js";
import { queryDisc } from "./query.js";
import { wiresOf } from "./wiring.js";

/** @import { Json } from "../types.js" */
/** @import { Stage } from "../run/stages.js" */
/** @import { Node, Wire } from "./wiring.js" */

/**
 * @typedef {object} Showing
 * @property {Json} told A reply of /explain.
 * @property {Stage[]} done The stages whose numbers are known.
 * @property {Stage} stage The one to light.
 * @property {(string | number)[] | null} classes
 * @property {"weight" | "unit"} picks Which of the two are buttons. With units, only the lit weights are written.
 */

/** @param {boolean} pressed @param {string} [label] */
const button = (pressed, label) => ({ role: "button", tabindex: 0, "aria-label": label, "aria-pressed": `${pressed}` });

export class Diagram {
  /** @param {Showing} showing @param {{width: number, height: number, em: number}} room */
  constructor(showing, room) {
    this.showing = showing;
    this.room = room;
    const { told } = showing;
    /** @type {number[]} */
    const counts = [told.features.length, ...told.layers.map((/** @type {Json} */ { net }) => net.length)];
    this.last = counts.length - 1;
    this.isRoomy = room.width > 44 * room.em;
    this.isNarrow = room.width < 36 * room.em;
    const columns = counts.map((count, layer) => this.#column(layer, count));
    this.biases = columns.slice(0, -1).map(([bias]) => bias);
    this.layers = columns.map((nodes) => nodes.filter(({ index }) => index >= 0));
    const skip = told.layers.at(-1).sources.length > 1 + counts[this.last - 1];
    const wires = wiresOf(this.layers, skip);
    const units = this.layers.slice(1).flat();
    /** @type {Wire[]} */
    this.wires = [
      ...units.map((to) => ({ from: this.biases[to.layer - 1], to, weight: to.bias, skips: false })),
      ...wires,
    ];
    this.wires.sort((a, b) => a.weight - b.weight);
    /** @type {number[]} */
    this.weights = told.layers.flatMap((/** @type {Json} */ { weights }) => weights.flat());
  }

  /** The bias, whose index is -1, stands above the units that it is fed on with. @param {number} layer @param {number} count @returns {Node[]} */
  #column(layer, count) {
    const { width, height, em } = this.room;
    const nameLength = Math.max(...this.showing.told.feature_names.map((/** @type {string} */ name) => name.length));
    const margin = Math.min(5.6, 2.6 + 0.6 * nameLength) * em;
    const [left, right] = this.isRoomy
      ? [7 * em, width - 12.5 * em]
      : [margin, width - Math.min(3.3 * em, width / 14 + 1.2 * em)];
    const x = left + ((right - left) * layer) / this.last;
    const top = layer === this.last && count > 2 ? em : Math.min(0.16 * height, height / (count + 1));
    const pitch = (height - top) / count;
    const size = Math.min((layer ? 0.34 : 0.44) * pitch, (layer ? 3.1 : 2.4) * em, width / 14);
    const units = Array.from({ length: count }, (_, index) => ({ index, y: top + pitch * (index + 0.5), size }));
    const bias = { index: -1, y: Math.max(top / 2, 1.4 * em), size: Math.min(size, 1.3 * em) };
    return [...(layer === this.last ? [] : [bias]), ...units].map((node) => ({ ...node, layer, x, bias: -1 }));
  }

  /** @param {Stage["kind"]} kind @param {Node} node */
  #knows(kind, { layer, index }) {
    return this.showing.done.some(
      (stage) => stage.kind === kind && (stage.layer ?? layer - 1) === layer - 1 && (stage.unit ?? index) === index,
    );
  }

  /** @param {Node} node */
  #isLit({ layer, index }) {
    const { stage, told } = this.showing;
    const { derivative } = told;
    if (derivative) return derivative.layer === layer - 1 && derivative.unit === index;
    if (stage.kind === "case") return layer === 0 && index >= 0;
    if (stage.kind === "error" || stage.kind === "again") return layer === this.last;
    return stage.layer === layer - 1 && stage.unit === index;
  }

  /** Whether this stage works out that number of the unit. @param {Stage["kind"]} kind @param {Node} node */
  #isAsked(kind, node) {
    return this.showing.stage.kind === kind && this.#isLit(node);
  }

  /** What passes along an edge at this stage, if anything. @param {Wire} wire */
  #flow({ from, to, weight }) {
    const { stage, told } = this.showing;
    if (told.derivative) {
      const isBeyond = this.#isLit(from) || (from.layer > told.derivative.layer + 1 && from.index >= 0);
      return weight === told.derivative.index || isBeyond ? "backwards" : "";
    }
    if (stage.kind === "forward") return this.#isLit(to) ? "forwards" : "";
    if (stage.kind === "delta") return this.#isLit(from) ? "backwards" : "";
    return stage.kind === "update" && stage.layer === to.layer - 1 ? "changed" : "";
  }

  /** @param {Wire} wire */
  #value({ to, weight }) {
    const { update, derivative } = this.showing.told;
    return !derivative && this.#knows("update", to) ? update.weights[weight] : this.weights[weight];
  }

  /** @param {Wire} wire */
  #edge(wire) {
    const { from, to } = wire;
    const [value, flow] = [this.#value(wire), this.#flow(wire)];
    const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
    const width =
      this.room.em *
      (0.1 + 0.32 * Math.sqrt(Math.min(1, Math.abs(value) / Math.max(1, ...this.weights.map(Math.abs)))));
    const kind = `edge ${value < 0 ? "negative" : ""} ${flow && "active"} ${flow}`;
    const pulses = flow.endsWith("wards") ? [svg("line", { ...ends, class: `pulse ${flow}` })] : [];
    return [svg("line", { ...ends, class: kind, "stroke-width": width }), ...pulses];
  }

  /** @param {Wire} wire */
  #plate(wire) {
    const { from, to, weight } = wire;
    const { told, picks } = this.showing;
    const flow = this.#flow(wire);
    if (!flow && picks !== "weight") return [];
    const { em } = this.room;
    const text = picks === "weight" ? fixed(this.#value(wire), 3) : short(this.#value(wire));
    // A bias's lower edges cross the others, so their labels come before the crossing.
    const ofUnit = this.isNarrow && (from.index === to.index || picks === "unit") ? 0.5 : 0.36;
    const along = from.index < 0 && picks === "weight" ? (to.index ? 0.17 : this.isNarrow ? 0.66 : 0.52) : ofUnit;
    const [x, y] = [from.x + along * (to.x - from.x), from.y + along * (to.y - from.y)];
    const width = em * (0.62 * text.length + 1);
    const name = `${sourceNames(told, to.layer - 1)[weight - to.bias]} to ${unitNames(told, to.layer - 1)[to.index]}`;
    const pressed = weight === told.derivative?.index;
    const control = picks === "weight" ? button(pressed, `Weight from ${name}: ${text}`) : {};
    const box = { x: x - width / 2, y: y - 0.85 * em, width, height: 1.7 * em, rx: 0.85 * em };
    const query = flow === "changed" ? [queryDisc(x, y, 0)] : [];
    const attributes = { class: `plate ${flow}`, "data-weight": weight, ...control };
    return [
      svg("g", attributes, svg("rect", box), svg("text", { x, y, "data-answer": flow === "changed" }, text), ...query),
    ];
  }

  /** @param {Node} node @param {string} text @param {Json} attributes @param {SVGElement[]} notes */
  #disc(node, text, attributes, ...notes) {
    const { x, y, size } = node;
    const kind = `unit ${this.#isLit(node) ? "current" : ""} ${node.layer && node.index >= 0 ? "computes" : ""}`;
    const [disc, value] = [svg("circle", { cx: x, cy: y, r: size }), svg("text", { x, y, class: "value" }, text)];
    return svg("g", { class: kind, ...attributes }, disc, value, ...notes);
  }

  /** @param {Node} node */
  #input(node) {
    const { features, feature_names: names } = this.showing.told;
    const name = svg(
      "text",
      { x: node.x - node.size - 0.4 * this.room.em, y: node.y, class: "name end" },
      symbol(names[node.index]),
    );
    return this.#disc(node, short(features[node.index]), {}, name);
  }

  /** @param {Node} node */
  #unit(node) {
    const { told, picks, classes } = this.showing;
    const { layer, index, x, y, size } = node;
    const { em } = this.room;
    const { output, delta } = told.layers[layer - 1];
    const own = unitNames(told, layer - 1)[index];
    const isNamed = layer === this.last && classes?.length === output.length;
    const name = isNamed ? `${own} · ${classes?.[index]}` : own;
    const notes = [svg("text", { x, y: y - size - 0.8 * em, class: "name" }, name)];
    if (this.#knows("delta", node)) {
      const place = { x, y: y + size + 1.1 * em, class: "delta", "data-answer": this.#isAsked("delta", node) };
      notes.push(svg("text", place, `δ = ${fixed(delta[index], 4)}`));
    }
    if (this.#isAsked("forward", node)) notes.push(queryDisc(x, y, size));
    const isKnown = this.#knows("forward", node);
    if (layer === this.last && this.isRoomy) notes.push(...this.#gauge(node, isKnown));
    const control = picks === "unit" ? button(this.#isLit(node)) : {};
    const attributes = { "data-unit": JSON.stringify([layer - 1, index]), ...control };
    return this.#disc(node, isKnown ? fixed(output[index], 3) : "?", attributes, ...notes);
  }

  /** An output as a bar from 0 to 1, with a tick at its target. @param {Node} node @param {boolean} isKnown */
  #gauge(node, isKnown) {
    const { index, x, y, size } = node;
    const { told } = this.showing;
    const { em } = this.room;
    const [target, output] = [told.targets[index], told.layers.at(-1).output[index]];
    const [left, length] = [x + size + 1.2 * em, 7 * em];
    const reach = (/** @type {number} */ value) => length * Math.max(0, Math.min(1, value));
    const bar = { x: left, y: y - 0.55 * em, height: 1.1 * em, rx: 0.2 * em };
    return [
      svg("rect", { ...bar, width: length, class: "track" }),
      svg("rect", {
        ...bar,
        width: isKnown ? reach(output) : 0,
        fill: `var(--${classColour(index)})`,
        "data-answer": this.#isAsked("forward", node),
      }),
      svg("path", { d: `M${left + reach(target)} ${y - em}v${2 * em}`, class: "target" }),
      svg("text", { x: left + length / 2, y: y + 1.8 * em, class: "name" }, `target ${short(target)}`),
    ];
  }

  get elements() {
    return [
      ...this.wires.flatMap((wire) => this.#edge(wire)),
      ...this.biases.map((node) => this.#disc(node, "+1", {})),
      ...this.layers.flat().map((node) => (node.layer ? this.#unit(node) : this.#input(node))),
      ...this.wires.flatMap((wire) => this.#plate(wire)),
    ];
  }
}
