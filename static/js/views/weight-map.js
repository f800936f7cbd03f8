// Heights over two of a network's weights, as a map, as contours or as a 3-D surface. Subclasses supply them.
//
// `names` is a JSON list of the weights' names. It reads `study.weights`, the two to vary; `study.reach`, how far
// on either side; and `view.look`, which is `map`, `contours` or `surface`.

import { assign, html } from "../dom.js";
import { Scale } from "../draw/axes.js";
import { contour } from "../draw/contours.js";
import { heightChannels } from "../draw/heights.js";
import { colour } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { coordinates, heightTrace, Plot } from "../draw/plotly.js";
import { Surface } from "../draw/surface.js";
import { View } from "./view.js";

/** @import { Pair } from "../types.js" */
/** @import { Box } from "../draw/surface.js" */

/**
 * @typedef {object} Heights
 * @property {number[][]} axes
 * @property {(number | null | undefined)[]} values Row by row, from the bottom. Undefined is still to come.
 * @property {Pair | null} range
 * @property {number} done
 * @property {{objective: number, count: number, share: number}[]} [endings]
 */

const POINTS = 81;

/** The place of the nearest of some evenly spaced values. @param {number[]} values @param {number} value */
const placeOf = (values, value) => Math.round((value - values[0]) / (values[1] - values[0]));

/** @template T @param {T[]} values @param {number} width */
const inRows = (values, width) =>
  Array.from({ length: values.length / width }, (_, j) => values.slice(j * width, (j + 1) * width));

export class WeightMap extends View {
  /** @type {Heights | null} */
  heights = null;
  /** What the height is called. */
  quantity = "objective";
  surface = new Surface(() => this.refresh());
  plot = new Plot(this, { x: 0.85, y: -1.6, z: 1.15 });
  x = new Scale(0, 1, 0, 1);
  y = new Scale(0, 1, 0, 1);
  #cells = html("canvas");

  /** @override */
  build() {
    this.classList.add("weight-map");
    this.append(this.surface.element, this.plot.element);
  }

  /** The axes of a request. @param {number[]} centre */
  vary(centre) {
    const { weights = [], reach } = this.scene.settings.study ?? {};
    return weights.map((/** @type {number} */ weight, /** @type {number} */ axis) => ({
      weight,
      min: centre[axis] - reach,
      max: centre[axis] + reach,
      points: POINTS,
    }));
  }

  /** The two of `weights` that vary. @param {number[]} weights @returns {number[]} */
  varied(weights) {
    return this.scene.settings.study?.weights?.map((/** @type {number} */ weight) => weights[weight]) ?? [];
  }

  /** The cell nearest to a point, unless that is off the map. @param {number[]} point */
  cellAt(point) {
    const { axes = [], values = [] } = this.heights ?? {};
    const places = axes.map((axis, index) => placeOf(axis, point[index]));
    if (!places.length || !places.every((place, index) => place in axes[index])) return null;
    const at = places.map((place, index) => axes[index][place]);
    return { at, value: values[places[1] * axes[0].length + places[0]] };
  }

  /** Where a height is on the ramp of colours, from 0 to 1. @param {number} value */
  shade(value) {
    const [low, high] = this.heights?.range ?? [0, 0];
    return (value - low) / (high - low || 1);
  }

  /** What to write beside the ring. @param {number[]} _point */
  caption(_point) {
    return "";
  }

  /** The shades at which to draw contours. */
  get levels() {
    return Array.from({ length: 12 }, (_, index) => ((index + 0.5) / 12) ** 2);
  }

  /** @param {number[]} marked The point to ring. */
  paint(marked) {
    const { heights, plot, surface } = this;
    const { look = "map" } = this.scene.view;
    [plot.element.hidden, surface.element.hidden] = [look !== "surface", look === "surface"];
    const moved = this.differs("marked", marked);
    // A surface is too slow to redraw for each few cells that arrive.
    const shown = look !== "surface" || heights?.done === heights?.values.length ? heights : null;
    if (!this.changed("heights", shown, look) && !moved) return;
    const shades = shown?.values.map((value) => (value == null ? Number.NaN : this.shade(value))) ?? [];
    const label = `The ${this.quantity} by ${this.#names.join(" and ")}`;
    if (look === "surface") {
      const traces = shown ? this.#traces(shown, shades, marked) : [{ type: "scatter3d", x: [0], y: [0], z: [null] }];
      plot.draw(traces, { names: ["a", "b", this.quantity], height: 0.7, label });
    } else if (surface.clear() && shown) {
      assign(surface.canvas, { "aria-label": label });
      this.#drawFlat(shown, shades, look === "contours", marked);
    }
  }

  get #names() {
    const names = this.option("names", []);
    return [..."ab"].map((letter, axis) => `${letter}: ${names[this.scene.settings.study?.weights?.[axis]]}`);
  }

  /** @param {Heights} heights @param {number[]} shades @param {number[]} marked */
  #traces({ axes: [across, up], values, range }, shades, marked) {
    const z = inRows(
      values.map((value) => value ?? null),
      across.length,
    );
    const relief = { ...heightTrace(across, up, z), surfacecolor: inRows(shades, across.length), cmin: 0, cmax: 1 };
    const [foot, [low, high]] = [this.cellAt(marked)?.value, range ?? [0, 0]];
    if (foot == null) return [relief];
    const pin = {
      type: "scatter3d",
      ...coordinates([foot, high + 0.15 * (high - low)].map((height) => [...marked, height])),
      line: { color: colour("ink"), width: 4 },
      marker: { color: colour("ink"), size: [0, this.plot.em], opacity: 1 },
      hoverinfo: "skip",
    };
    return [relief, pin];
  }

  /** @param {Heights} heights @param {number[]} shades @param {boolean} asContours @param {number[]} marked */
  #drawFlat({ axes }, shades, asContours, marked) {
    const { surface } = this;
    const [across, up] = axes.map((values, axis) => {
      const half = (values[1] - values[0]) / 2;
      return { name: this.#names[axis], min: values[0] - half, max: values[values.length - 1] + half };
    });
    const { box, x, y } = new Panel(surface, across, up, { square: true });
    [this.x, this.y] = [x, y];
    Object.assign(surface.pen, { imageSmoothingEnabled: asContours, globalAlpha: asContours ? 0.4 : 1 });
    surface.pen.drawImage(this.#coloured(shades, axes[0].length), box.left, box.top, box.width, box.height);
    if (asContours) this.#drawContours(shades, axes[0].length, box);
    if (this.cellAt(marked)) this.#ring(marked, box);
  }

  /** One pixel a cell. @param {number[]} shades @param {number} width */
  #coloured(shades, width) {
    const image = new ImageData(width, shades.length / width);
    for (const [cell, shade] of shades.entries()) {
      const row = image.height - 1 - Math.floor(cell / width);
      if (!Number.isNaN(shade)) image.data.set([...heightChannels(shade), 255], 4 * (row * width + (cell % width)));
    }
    Object.assign(this.#cells, { width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
    return this.#cells;
  }

  /** @param {number[]} shades @param {number} width @param {Box} box */
  #drawContours(shades, width, { left, top, height }) {
    const { pen } = this.surface;
    const cell = height / width;
    /** @type {(point: Pair) => Pair} */
    const pixel = ([i, j]) => [left + (i + 0.5) * cell, top + height - (j + 0.5) * cell];
    pen.beginPath();
    for (const [from, to] of this.levels.flatMap((level) => contour(shades, width, level))) {
      pen.moveTo(...pixel(from));
      pen.lineTo(...pixel(to));
    }
    this.surface.stroke("ink", 0.07, [], 0.75);
  }

  /** @param {number[]} point @param {Box} box */
  #ring(point, box) {
    const { surface } = this;
    const [{ em }, across, up, text] = [surface, this.x.pixel(point[0]), this.y.pixel(point[1]), this.caption(point)];
    if (text) surface.tag(text, across, up + (up < box.top + 3 * em ? 2 : -2) * em, box);
    surface.circle(across, up, 0.65 * em);
    surface.stroke("surface", 0.42);
    surface.stroke("ink", 0.18);
  }
}
