// A canvas that fills its box at any pixel ratio, and is drawn on in CSS pixels.

import { assign, html } from "../dom.js";
import { colour } from "./palette.js";

/** @import { Pair } from "../types.js" */

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

export class Surface {
  /** While a picture is exported, this hands out pens that also record. @type {((surface: Surface) => CanvasRenderingContext2D) | null} */
  static tap = null;
  canvas = html("canvas", { role: "img" });
  element = html("div", { class: "surface" }, this.canvas);
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  width = 0;
  height = 0;
  /** The size of its text, which also scales its lines and markers. */
  em = 14;
  #font = "";
  #fontInUse = "";

  /** @param {() => void} [resized] Left out for a surface that is never put on the page. */
  constructor(resized) {
    if (!resized) return;
    const measure = () => {
      ({ clientWidth: this.width, clientHeight: this.height } = this.element);
      const { fontSize, fontFamily } = getComputedStyle(this.element);
      [this.em, this.#font] = [Number.parseFloat(fontSize), fontFamily];
      resized();
    };
    new ResizeObserver(measure).observe(this.element);
  }

  get pen() {
    return Surface.tap?.(this) ?? this.context;
  }

  /** Wipes it. False if it has no room to be drawn in. */
  clear() {
    const [width, height] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    // A canvas stretched by a fraction of a pixel is blurred, and slow to put on screen.
    assign(this.canvas, { style: `width: ${width / devicePixelRatio}px; height: ${height / devicePixelRatio}px` });
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.pen.clearRect(0, 0, this.width, this.height);
    // Setting a font makes the browser restyle the page there and then, so it is done only when needed.
    const font = `${this.em}px ${this.#font}`;
    if (font + this.pen.font !== this.#fontInUse) this.pen.font = font;
    this.#fontInUse = font + this.pen.font;
    this.pen.lineJoin = "round";
    return Math.min(this.width, this.height) > 2 * this.em;
  }

  /** Wipes it, to be a layer of another surface, with that one's size and type. @param {Surface} other */
  clearFor(other) {
    [this.width, this.height, this.em, this.#font] = [other.width, other.height, other.em, other.#font];
    return this.clear();
  }

  /** @param {PointerEvent | MouseEvent} event @returns {Pair} */
  locate(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {number[][]} points */
  trace(points) {
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    return this;
  }

  /** Strokes the current path. @param {string} ink @param {number} width In ems. @param {number[]} dashes */
  stroke(ink, width, dashes = [], opacity = 1) {
    const { pen, em } = this;
    pen.strokeStyle = colour(ink);
    pen.lineWidth = width * em;
    pen.globalAlpha = opacity;
    pen.setLineDash(dashes.map((dash) => dash * em));
    pen.stroke();
    pen.globalAlpha = 1;
  }

  /** Fills the current path. @param {string} ink */
  fill(ink, opacity = 1) {
    const { pen } = this;
    pen.fillStyle = colour(ink);
    pen.globalAlpha = opacity;
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** @param {number} x @param {number} y @param {number} radius */
  circle(x, y, radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {Box} box */
  rectangle({ left, top, width, height }, radius = 0) {
    this.pen.beginPath();
    if (radius) this.pen.roundRect(left, top, width, height, radius);
    else this.pen.rect(left, top, width, height);
  }

  /**
   * @param {string} text @param {number} x @param {number} y
   * @param {{align?: CanvasTextAlign, ink?: string, halo?: boolean, upright?: boolean}} [style]
   */
  label(text, x, y, { align = "center", ink = "muted", halo = false, upright = false } = {}) {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    if (upright) pen.rotate(-Math.PI / 2);
    Object.assign(pen, { textAlign: align, textBaseline: "middle", fillStyle: colour(ink) });
    if (halo) {
      pen.setLineDash([]);
      Object.assign(pen, { strokeStyle: colour("surface"), lineWidth: 0.35 * this.em });
      pen.strokeText(text, 0, 0);
    }
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  /** A label on a plate of its own, for a busy picture. It keeps within `box` from side to side. @param {string} text @param {number} x @param {number} y @param {Box} box */
  tag(text, x, y, { left, width }) {
    const { em } = this;
    const half = this.pen.measureText(text).width / 2 + 0.5 * em;
    const middle = Math.max(left + half, Math.min(left + width - half, x));
    this.rectangle({ left: middle - half, top: y - 0.85 * em, width: 2 * half, height: 1.7 * em }, 0.4 * em);
    this.fill("surface", 0.92);
    this.label(text, middle, y, { ink: "ink" });
  }

  /** `text`, cut short if it is wider than `room`. @param {string} text @param {number} room */
  fitted(text, room) {
    let kept = text.length;
    const shown = () => (kept < text.length ? `${text.slice(0, kept)}…` : text);
    while (kept > 1 && this.pen.measureText(shown()).width > room + 1) kept--;
    return shown();
  }

  /** Draws another surface of the same size over this one. @param {Surface} other */
  copy({ canvas }) {
    this.pen.save();
    this.pen.resetTransform();
    if (canvas.width && canvas.height) this.pen.drawImage(canvas, 0, 0);
    this.pen.restore();
  }

  /** Runs `draw` with all that is outside `box` cut off. @param {Box} box @param {() => void} draw */
  within(box, draw) {
    this.pen.save();
    this.rectangle(box);
    this.pen.clip();
    draw();
    this.pen.restore();
  }
}
