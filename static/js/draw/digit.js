// An 8 × 8 image whose pixels run from 0 (blank) to 16 (full ink).

import { assign, html } from "../dom.js";
import { channels } from "./palette.js";

export const SIDE = 8;
export const FULL = 16;

/** @param {string} label */
export const digitCanvas = (label) =>
  html("canvas", { class: "digit", width: SIDE, height: SIDE, role: "img", "aria-label": label });

/** @param {HTMLCanvasElement} canvas @param {number[]} pixels @param {string} [label] */
export function paintDigit(canvas, pixels, ink = "ink", label = undefined) {
  const image = new ImageData(SIDE, SIDE);
  const colour = channels(ink);
  for (let index = 0; index < SIDE * SIDE; index++)
    image.data.set([...colour, (255 * pixels[index]) / FULL], 4 * index);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  if (label) assign(canvas, { "aria-label": label });
  return canvas;
}

/** A picture under its caption. @param {string} caption @param {Node[]} content */
export const figure = (caption, ...content) => html("figure", {}, html("figcaption", {}, caption), ...content);
