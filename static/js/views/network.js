// A network as a diagram: a live map inside every unit, and edges by the sign and size of their weights.
// With `plain`, units have no maps.

import { assign, closest, html } from "../dom.js";
import { activationOf, Field, paintMaps, targetRamp, unitRamp } from "../draw/field.js";
import { classColour, colour, markerPath } from "../draw/palette.js";
import { Surface } from "../draw/surface.js";
import { asNetwork, wiresOf, wiringOf } from "../draw/wiring.js";
import { fixed, symbol } from "../format.js";
import { same } from "../paths.js";
import { blend } from "../run/timeline.js";
import { View } from "./view.js";

/** @import { Focus, Json, Pair, Picture, Shot } from "../types.js" */
/** @import { Node, Wire } from "../draw/wiring.js" */

/** Only the strongest edges are wider than a hairline, which is several times quicker to draw. */
const MOST_HEAVY_EDGES = 48;
/** In a dense network only the strongest edges are drawn; the rest would be a fog. */
const MOST_EDGES = 280;
const MOST_LABELLED = 9;

export class Network extends View {
  /** @override */
  needs = this.hasAttribute("plain") ? {} : { picture: ["units"] };
  /** @override */
  isAllCanvas = true;
  surface = new Surface(() => this.refresh());
  /** @type {Node[][]} */
  layers = [];
  /** @type {Wire[]} */
  wires = [];
  /** Real buttons lie over the units, for the keyboard and for touch. */
  buttons = html("div", { class: "unit-buttons" });
  /** @type {Field[]} */
  #maps = [];

  /** @override */
  build() {
    this.surface.element.append(this.buttons);
    this.append(this.surface.element);
    /** @param {Event} event @returns {Focus} */
    const focusOf = (event) => ({
      unit: JSON.parse(closest(event, "[data-unit]")?.dataset.unit ?? "null") ?? undefined,
    });
    this.buttons.addEventListener("pointerover", (event) => this.scene.point(focusOf(event)));
    this.buttons.addEventListener("pointerout", () => this.scene.point({}));
    this.buttons.addEventListener("click", (event) => closest(event, "[data-unit]") && this.choose(focusOf(event)));
  }

  /** @param {Focus} focus */
  choose(focus) {
    this.scene.pick(focus);
  }

  /** @override */
  gridSide() {
    return this.hasAttribute("plain") ? 0 : 160;
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { picture, before, after, mix } = shot;
    const { surface } = this;
    const model = asNetwork(shot.model);
    if (!model || !surface.width) return;
    const { inputs, features, hidden, outputs, skip, classes } = model;
    const reshaped = this.differs("shape", [model.kind, inputs, features, hidden, outputs, skip, classes]);
    if (reshaped) this.layOut(model);
    const repainted = this.changed("picture", picture);
    if (repainted) this.#paintMaps({ ...shot, model });
    const { focus } = this.scene;
    const refocused = this.differs("focus", focus);
    // While maps are streaming in, the edges are drawn again with each, which is often enough.
    const moving = picture.units && this.scene.player.mode === "play" ? [] : [after, mix];
    if (!(this.changed("weights", ...moving) || reshaped || repainted || refocused) || !surface.clear()) return;
    const weights = blend(before.weights, after.weights, mix);
    const lit = focus.unit && this.layers[focus.unit[0] + 1]?.[focus.unit[1]];
    this.#drawWires(weights, lit);
    for (const node of this.layers.flat()) this.#drawNode(node, picture, weights, node === lit);
    this.drawNames({ ...shot, model });
    const named = this.wires.filter(({ from, to }) => this.wires.length <= MOST_LABELLED || to === lit || from === lit);
    const hasRoom = this.layers[1][0].x - this.layers[0][0].x > 6 * surface.em;
    for (const wire of hasRoom && named.length <= MOST_LABELLED ? named : [])
      this.#drawWeight(wire, shot.frame.weights[wire.weight], lit);
  }

  /** The room for the units, inside the names on either side. @param {string[]} names @param {Json} model */
  innerBox(names, model) {
    const { pen, em, width, height } = this.surface;
    this.surface.clear();
    const room = (/** @type {string[]} */ texts) =>
      Math.min(width / 5, Math.max(...texts.map((text) => pen.measureText(text).width)));
    const [left, right] = [room(names) + 0.6 * em, room(this.#outputNames(model)) + (model.classes ? 1.8 : 0.6) * em];
    return { left, top: 0.3 * em, width: width - left - right, height: height - 0.6 * em };
  }

  /** @param {Json} model */
  layOut(model) {
    this.layers = wiringOf(
      model,
      this.innerBox((model.features ?? model.inputs).map(symbol), model),
      5.6 * this.surface.em,
    );
    this.connect(model);
  }

  /** @param {Json} model */
  connect(model) {
    this.wires = wiresOf(this.layers, model.skip, model.kind === "unit");
    const button = (/** @type {Node} */ node) => {
      const name = node.layer > model.hidden.length ? "Output" : `Layer ${node.layer}, unit`;
      return html("button", {
        "data-unit": `[${node.layer - 1},${node.index}]`,
        "aria-label": `${name} ${node.index + 1}`,
        style: styleOver(node),
      });
    };
    this.buttons.replaceChildren(...this.layers.slice(1).flat().map(button));
    assign(this.surface.canvas, { "aria-label": `A ${this.layers.map(({ length }) => length).join("-")} network` });
  }

  /** @param {Shot} shot */
  #paintMaps({ picture: { units = [] }, model, points }) {
    const outputRamp = (/** @type {number} */ output) => {
      const ink = classColour(model.outputs === 1 ? 1 : output);
      return model.classes ? { middle: 0, reach: 1, low: "surface", high: ink } : targetRamp(points.targets ?? []);
    };
    for (const [layer, bytes] of units.entries()) {
      const hiddenRamp = () => unitRamp(activationOf(model, layer - 1), bytes);
      this.#maps[layer] ??= new Field();
      paintMaps(this.#maps[layer], bytes, layer === 0 ? null : layer < units.length - 1 ? hiddenRamp : outputRamp);
    }
  }

  /** @param {Wire} wire @returns {[Pair, Pair, Pair, Pair]} */
  curveOf({ from, to, skips }) {
    const [start, end] = [from.x + from.size / 2, to.x - to.size / 2];
    const { height } = this.surface;
    // Skip links swing wide, round the hidden layers.
    const swing = skips ? (from.y + to.y < height ? 0 : 1) * height : 0;
    const [bend, y1, y2] = skips ? [0.12, swing, swing] : [0.5, from.y, to.y];
    return [
      [start, from.y],
      [start + bend * (end - start), y1],
      [end - bend * (end - start), y2],
      [end, to.y],
    ];
  }

  /** @param {number[]} weights @param {Node | undefined} lit */
  #drawWires(weights, lit) {
    const { surface, wires } = this;
    const sizes = Float32Array.from(wires, ({ weight }) => Math.abs(weights[weight])).sort();
    const [least, largest] = [sizes.at(-MOST_EDGES) ?? 0, Math.max(1.5, sizes.at(-1) ?? 0)];
    const heaviest = Math.min(0.42, 0.1 + 1.6 / Math.sqrt(wires.length));
    const heavy = sizes.at(-MOST_HEAVY_EDGES) ?? 0;
    for (const wire of wires) {
      const weight = weights[wire.weight];
      const size = Math.abs(weight);
      if (lit ? wire.to !== lit && wire.from !== lit : size < least) continue;
      // A weight of 0 has an edge only where its number is written.
      if (!size && !lit && wires.length > MOST_LABELLED) continue;
      const [start, ...rest] = this.curveOf(wire);
      surface.pen.beginPath();
      surface.pen.moveTo(...start);
      surface.pen.bezierCurveTo(...rest[0], ...rest[1], ...rest[2]);
      const strength = Math.min(1, size / largest) ** 0.7;
      const width = Math.max(1 / surface.em, lit || (size >= heavy && !least) ? heaviest * strength : 0);
      const dashes = weight < 0 && (lit || wires.length <= 100) ? [0.45, 0.2] : [];
      const faintest = lit || wires.length <= 100 ? 0.4 : 0.15;
      const ink = weight < 0 ? "negative" : weight ? "positive" : "muted";
      surface.stroke(ink, width, dashes, faintest + (0.9 - faintest) * strength);
    }
  }

  /** @param {Wire} wire @param {number} weight @param {Node | undefined} lit */
  #drawWeight(wire, weight, lit) {
    const [x, y] = pointOn(
      this.curveOf(wire),
      wire.from === lit ? 0.72 : lit ? 0.28 : wire.from.y === wire.to.y ? 0.5 : 0.36,
    );
    this.surface.label(fixed(weight, Math.abs(weight) < 10 ? 2 : 1), x, y, { ink: "ink", halo: true });
  }

  /** @param {Node} node @param {Picture} picture @param {number[]} weights @param {boolean} lit */
  #drawNode({ layer, index, x, y, size, bias }, picture, weights, lit) {
    const { surface } = this;
    const box = { left: x - size / 2, top: y - size / 2, width: size, height: size };
    const radius = picture.units ? 0.08 * size : size / 2;
    surface.rectangle(box, radius);
    if (picture.units) this.#maps[layer].drawOn(surface.pen, box, index, this.layers[layer].length);
    else surface.fill("surface");
    const chosen = lit || same(this.scene.view.unit, [layer - 1, index]);
    surface.stroke(chosen ? "accent" : "muted", chosen ? 0.22 : 1 / surface.em);
    if (bias < 0) return;
    // The bias is a bar along the unit's foot: rightwards from the middle if positive.
    const length = (size / 2) * Math.tanh(weights[bias] / 3);
    surface.rectangle({
      left: x + Math.min(0, length),
      top: y + size / 2 + 1.5,
      width: Math.max(1, Math.abs(length)),
      height: Math.max(2, 0.07 * size),
    });
    surface.fill(length < 0 ? "negative" : "positive");
  }

  /** @param {Shot} shot */
  drawNames({ model }) {
    this.drawInputNames(model);
    this.#drawOutputNames(model);
  }

  /** @param {Json} model */
  drawInputNames(model) {
    const { surface, layers } = this;
    const { em } = surface;
    const names = model.features ?? model.inputs;
    for (const { index, x, y, size } of this.#nameable(layers[0])) {
      const right = x - size / 2 - 0.4 * em;
      surface.label(surface.fitted(symbol(names[index]), right), right, y, { align: "right", ink: "ink" });
    }
  }

  /** None, if their names would run together. @param {Node[]} nodes */
  #nameable(nodes) {
    return nodes.length <= this.surface.height / (0.8 * this.surface.em) ? nodes : [];
  }

  /** The classes, or a table's columns of numbers. @param {Json} model @returns {string[]} */
  #outputNames({ classes }) {
    return (classes ?? [this.scene.settings.data.target ?? "y"].flat()).map(String);
  }

  /** @param {Json} model */
  #drawOutputNames(model) {
    const { surface } = this;
    const { em, pen } = surface;
    const names = this.#outputNames(model);
    const indent = model.classes ? 1.1 * em : 0;
    for (const { index, x, y, size } of this.#nameable(this.layers.at(-1) ?? [])) {
      const [left, label] = [x + size / 2 + 0.4 * em, model.outputs === 1 ? 1 : index];
      const name = surface.fitted(names[model.classes ? label : index] ?? "y", surface.width - left - indent);
      surface.label(name, left + indent, y, { align: "left", ink: "ink" });
      if (!model.classes) continue;
      const marker = new Path2D();
      marker.addPath(new Path2D(markerPath(label)), new DOMMatrix([0.33 * em, 0, 0, 0.33 * em, left + 0.4 * em, y]));
      pen.fillStyle = colour(classColour(label));
      pen.fill(marker);
    }
  }
}

/** @param {Node} node */
export const styleOver = ({ x, y, size }) =>
  `left: ${x - size / 2}px; top: ${y - size / 2}px; width: ${size}px; height: ${size}px`;

/** @param {Pair[]} curve A cubic Bézier curve. @param {number} t */
export function pointOn(curve, t) {
  const shares = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [0, 1].map((axis) => curve.reduce((sum, point, index) => sum + shares[index] * point[axis], 0));
}

customElements.define("sx-network", Network);
