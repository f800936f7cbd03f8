// Turning a grid's bytes into an image, with one pixel for each grid point and the last row on top.

import { bytesOf } from "../api.js";
import { channels, classColour } from "./palette.js";

/** @import { Bytes, Grid } from "../types.js" */

/** @typedef {{middle: number, reach: number, low: string, high: string}} Ramp Two colours that fade out at `middle`. */

/** Rows and columns of a grid's outputs. @param {Bytes} outputs */
const sidesOf = ({ shape }) => (shape.length > 2 ? shape.slice(0, 2) : [1, shape[0]]);

/** @param {Bytes} outputs */
export function firstOutput({ data, shape }) {
  const count = shape.at(-1) ?? 1;
  return count > 1 ? bytesOf(data).filter((_, index) => index % count === 0) : bytesOf(data);
}

/** A canvas that is painted again for each picture, so that an animation makes no garbage. */
export class Field {
  canvas = document.createElement("canvas");
  // Kept in main memory, since its pixels are written one by one, and opaque, which is quicker to enlarge.
  #pen = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { willReadFrequently: true, alpha: false })
  );
  #image = new ImageData(1, 1);

  /** Each point takes the winner's colour, the stronger the further it leads. @param {Grid} grid @param {import("../types.js").Json} model @param {boolean} hard */
  paintClasses({ outputs, labels }, { classes, kind }, hard) {
    const [values, winners] = [bytesOf(outputs.data), bytesOf(labels?.data ?? "")];
    const count = outputs.shape.at(-1) ?? 1;
    const unit = (outputs.max - outputs.min) / 255;
    const inks = Array.from({ length: classes.length }, (_, label) => channels(classColour(label)));
    // A lone output is a chance, which is undecided at ½, or an SVM's score, which is undecided at 0.
    const leadOf = (/** @type {number} */ output) => Math.abs(kind === "svm" ? output : 2 * output - 1);
    this.#paint(sidesOf(outputs), (point, pixels, at) => {
      const [winner, first] = [winners[point], point * count];
      let rival = 0;
      for (let k = 0; k < count; k++) if (k !== winner && values[first + k] > rival) rival = values[first + k];
      const lead = count > 1 ? (values[first + winner] - rival) * unit : leadOf(outputs.min + values[first] * unit);
      put(pixels, at, inks[winner], hard ? 66 : 8 + 68 * Math.min(1, lead));
    });
  }

  /**
   * Maps of numbers, one above the other.
   * @param {Bytes} bytes @param {number[]} shape Maps, rows and columns; a map along one axis has one row.
   * @param {(map: number) => Ramp} rampOf @param {number} strength The opacity at either end, up to 255.
   */
  paintNumbers(bytes, [maps, rows, columns], rampOf, strength, values = bytesOf(bytes.data)) {
    const unit = (bytes.max - bytes.min) / 255;
    const ramps = Array.from({ length: maps }, (_, map) => {
      const ramp = rampOf(map);
      return { ...ramp, low: channels(ramp.low), high: channels(ramp.high) };
    });
    this.#paint([maps * rows, columns], (point, pixels, at) => {
      const { middle, reach, low, high } = ramps[Math.floor(point / (rows * columns))];
      const level = (bytes.min + values[point] * unit - middle) / reach;
      put(pixels, at, level < 0 ? low : high, strength * Math.min(1, Math.abs(level)));
    });
  }

  /** The first output of a grid. @param {Bytes} outputs @param {Ramp} ramp @param {number} strength */
  paintFirst(outputs, ramp, strength) {
    const [rows, columns] = sidesOf(outputs);
    this.paintNumbers(outputs, [1, rows, columns], () => ramp, strength, firstOutput(outputs));
  }

  /** @param {number[]} shape @param {(point: number, pixels: Uint8ClampedArray, at: number) => void} paintPoint */
  #paint([height, width], paintPoint) {
    if (this.#image.width !== width || this.#image.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#image = new ImageData(width, height);
    }
    const pixels = this.#image.data;
    ground = channels("surface");
    for (let j = 0; j < height; j++) {
      for (let i = 0; i < width; i++) paintPoint(j * width + i, pixels, 4 * ((height - 1 - j) * width + i));
    }
    this.#pen.putImageData(this.#image, 0, 0);
  }

  /**
   * Grid points lie on the box's edges, so the outer half pixel is left out.
   * @param {CanvasRenderingContext2D} pen @param {import("./surface.js").Box} box
   */
  drawOn(pen, { left, top, width, height }, map = 0, maps = 1) {
    const [columns, rows] = [this.canvas.width, this.canvas.height / maps];
    const [y, tall] = rows > 1 ? [0.5, rows - 1] : [0.49, 0.02];
    pen.drawImage(this.canvas, 0.5, (maps - 1 - map) * rows + y, columns - 1, tall, left, top, width, height);
  }
}

/** The colour that shows through. @type {number[]} */
let ground = [];

/** @param {Uint8ClampedArray} pixels @param {number} at @param {number[]} ink @param {number} opacity Up to 255. */
function put(pixels, at, ink, opacity) {
  const share = opacity / 255;
  pixels[at] = ground[0] + share * (ink[0] - ground[0]);
  pixels[at + 1] = ground[1] + share * (ink[1] - ground[1]);
  pixels[at + 2] = ground[2] + share * (ink[2] - ground[2]);
  pixels[at + 3] = 255;
}

/** How a hidden unit's outputs are coloured. @param {string} activation @param {Bytes} bytes @returns {Ramp} */
export function unitRamp(activation, { min, max }) {
  const colours = { low: "negative", high: "positive" };
  if (activation === "logistic" || activation === "step") return { middle: 0.5, reach: 0.5, ...colours };
  return { middle: 0, reach: activation === "tanh" ? 1 : Math.max(-min, max) || 1, ...colours };
}

/** How a numeric target is coloured. @param {number[][]} targets @returns {Ramp} */
export function targetRamp(targets) {
  const [min, max] = targets.reduce(
    ([low, high], [value]) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );
  return { middle: (min + max) / 2, reach: (max - min) / 2 || 1, low: classColour(0), high: classColour(1) };
}

/** @param {import("../types.js").Json} model @param {number} layer @returns {string} */
export const activationOf = ({ activation }, layer) => (Array.isArray(activation) ? activation[layer] : activation);

/**
 * Paints one layer of a picture's unit maps.
 * @param {Field} field @param {Bytes} bytes @param {((map: number) => Ramp) | null} rampOf Null gives each map its own scale.
 */
export function paintMaps(field, bytes, rampOf) {
  const values = bytesOf(bytes.data);
  const [count, columns] = [bytes.shape[0], bytes.shape.at(-1) ?? 1];
  const size = values.length / count;
  const ownRamp = (/** @type {number} */ map) => {
    const levels = values.subarray(map * size, (map + 1) * size);
    const value = (/** @type {number} */ level) => bytes.min + (level * (bytes.max - bytes.min)) / 255;
    const [min, max] = [value(Math.min(...levels)), value(Math.max(...levels))];
    // An input that a slice holds fixed is flat, and must not be stretched to full colour.
    return unitRamp("linear", min < max ? { ...bytes, min, max } : bytes);
  };
  field.paintNumbers(bytes, [count, size / columns, columns], rampOf ?? ownRamp, 215, values);
}
