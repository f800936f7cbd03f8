// Turning a grid's bytes into an image, with one pixel for each grid point and the last row on top.

import { html } from "../dom.js";
import { bytesOf } from "../packing.js";
import { channels, classColour, TINT } from "./palette.js";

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
  canvas = html("canvas");
  // Kept in main memory, since its pixels are written one by one, and opaque, which is quicker to enlarge.
  #pen = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { willReadFrequently: true, alpha: false })
  );
  /** @type {CanvasRenderingContext2D | undefined} */
  #halfPen;
  #image = new ImageData(1, 1);

  /** Each point takes the winner's colour, the stronger the further it leads. @param {Grid} grid @param {import("../types.js").Json} model @param {boolean} hard */
  paintClasses({ outputs, labels }, { classes, kind }, hard) {
    const [values, winners] = [bytesOf(outputs.data), bytesOf(labels?.data ?? "")];
    const count = outputs.shape.at(-1) ?? 1;
    const unit = (outputs.max - outputs.min) / 255;
    const fades = Array.from({ length: classes.length }, (_, label) => fadeTo(classColour(label)));
    // A lone output is a chance, which is undecided at ½, or an SVM's score, which is undecided at 0.
    const [gain, shift] = kind === "svm" ? [unit, outputs.min] : [2 * unit, 2 * outputs.min - 1];
    this.#paint(sidesOf(outputs), (start, row) => {
      for (let i = 0; i < row.length; i++) {
        const winner = winners[start + i];
        const first = (start + i) * count;
        let rival = 0;
        for (let k = 0; k < count; k++) if (k !== winner && values[first + k] > rival) rival = values[first + k];
        const lead = count > 1 ? (values[first + winner] - rival) * unit : Math.abs(shift + values[first] * gain);
        row[i] = fades[winner][(hard ? 255 * TINT : 8.5 + 68 * Math.min(1, lead)) | 0];
      }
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
      return { ...ramp, low: fadeTo(ramp.low), high: fadeTo(ramp.high) };
    });
    this.#paint([maps * rows, columns], (start, row) => {
      const { middle, reach, low, high } = ramps[Math.floor(start / (rows * columns))];
      for (let i = 0; i < row.length; i++) {
        const level = (bytes.min + values[start + i] * unit - middle) / reach;
        row[i] = (level < 0 ? low : high)[(0.5 + strength * Math.min(1, Math.abs(level))) | 0];
      }
    });
  }

  /** The first output of a grid. @param {Bytes} outputs @param {Ramp} ramp @param {number} strength */
  paintFirst(outputs, ramp, strength) {
    const [rows, columns] = sidesOf(outputs);
    this.paintNumbers(outputs, [1, rows, columns], () => ramp, strength, firstOutput(outputs));
  }

  /** @param {number[]} shape @param {(firstPoint: number, pixels: Uint32Array) => void} paintRow */
  #paint([height, width], paintRow) {
    if (this.#image.width !== width || this.#image.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#image = new ImageData(width, height);
    }
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let j = 0; j < height; j++)
      paintRow(j * width, pixels.subarray((height - 1 - j) * width, (height - j) * width));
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

  /**
   * For a large picture in motion. Smoothing costs by the pixel, so it is smoothed to half its size, and then doubled.
   * @param {CanvasRenderingContext2D} pen @param {import("./surface.js").Box} box
   */
  drawQuicklyOn(pen, { left, top, width, height }) {
    const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
    this.#halfPen ??= /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d", { alpha: false }));
    const { canvas } = this.#halfPen;
    if (canvas.width !== half.width || canvas.height !== half.height) Object.assign(canvas, half);
    this.drawOn(this.#halfPen, { left: 0, top: 0, ...half });
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, left, top, width, height);
    pen.imageSmoothingEnabled = true;
  }
}

/** @type {Map<string, Uint32Array>} */
const FADES = new Map();
addEventListener("look", () => FADES.clear());

/** The pixel for each opacity of an ink, from 0 to 255, over the surface's colour. @param {string} ink */
function fadeTo(ink) {
  let fade = FADES.get(ink);
  if (!fade) {
    const [from, to] = [channels("surface"), channels(ink)].map((colour) => [...colour, 255]);
    const channel = (/** @type {number} */ at) => from[at % 4] + ((at >> 2) / 255) * (to[at % 4] - from[at % 4]);
    fade = new Uint32Array(Uint8ClampedArray.from({ length: 1024 }, (_, at) => channel(at)).buffer);
    FADES.set(ink, fade);
  }
  return fade;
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
    const [min, max] = [value(levels.reduce((a, b) => Math.min(a, b))), value(levels.reduce((a, b) => Math.max(a, b)))];
    // An input that a slice holds fixed is flat, and must not be stretched to full colour.
    return unitRamp("linear", min < max ? { ...bytes, min, max } : bytes);
  };
  field.paintNumbers(bytes, [count, size / columns, columns], rampOf ?? ownRamp, 215, values);
}
