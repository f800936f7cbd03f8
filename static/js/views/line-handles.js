// Lets the hand move a unit's line on the scene's plane. A knob turns it about the other knob, and a drag
// anywhere else slides it; buttons do the same for the keyboard. The weights keep their length, and are rounded
// so that they can be read.

import { assign, closest, find, html } from "../dom.js";
import { cut, inPixels } from "../draw/lines.js";
import { same } from "../paths.js";
import { blend } from "../run/timeline.js";
import { View } from "./view.js";

/** @import { Pair } from "../types.js" */
/** @import { Plane } from "./plane.js" */

/** @typedef {(pointer: Pair) => number[]} Drag The weights for a place of the pointer, in the data's units. */

/** How far along the visible line the knobs are. */
const KNOBS = [0.14, 0.86];
/** Shorter weights would turn in coarse jumps, once rounded. */
const LEAST_LENGTH = 0.4;
/** For one press: in radians, and in the data's units. */
const [TURN, SLIDE] = [Math.PI / 12, 0.1];

/** @param {number[]} normal @param {number[]} point @returns {number[]} */
const through = ([a, b], [x, y]) => [a, b, a * x + b * y];
/** @param {number[]} weights */
const rounded = (weights) => weights.map((weight) => Number(weight.toFixed(2)));

class LineHandles extends View {
  /** In pixels. @type {number[][]} */
  #knobs = [];
  /** @type {Drag | null} */
  #drag = null;
  /** The knob in the hand, and the one that it turns about. @type {number[][] | null} */
  #held = null;
  /** The last turn by a button. @type {{pivot: Pair, weights: number[]} | null} */
  #turned = null;

  get #plane() {
    return /** @type {Plane} */ (find("sx-plane", this.scene.root));
  }

  /** @returns {number[]} */
  get #weights() {
    return this.scene.wanted.model.weights ?? this.scene.shot().frame.weights;
  }

  /** @override */
  build() {
    /** @type {(text: string, label: string | null, move: () => number[]) => HTMLElement} */
    const button = (text, label, move) => {
      const element = html("button", { "aria-label": label, title: label }, text);
      element.addEventListener("click", () => this.#send(move()));
      return element;
    };
    this.append(
      html("span", { class: "aside" }, "Turn or slide the line"),
      button("↺", "Turn the line anticlockwise", () => this.#turnedBy(TURN)),
      button("↻", "Turn the line clockwise", () => this.#turnedBy(-TURN)),
      button("−", "Slide the line against its arrow", () => this.#slidBy(-SLIDE)),
      button("+", "Slide the line along its arrow", () => this.#slidBy(SLIDE)),
      button("Swap the sides", null, () => this.#weights.map((weight) => -weight)),
    );
    const plane = this.#plane;
    assign(plane, { "data-tool": "move" });
    plane.decorations.add(() => this.#drawKnobs());
    plane.addEventListener("pointerdown", (event) => this.#begin(event));
    plane.addEventListener("pointermove", (event) => this.#drag && this.#send(this.#drag(this.#pointer(event))));
    plane.addEventListener("lostpointercapture", () => {
      [this.#drag, this.#held] = [null, null];
      plane.refresh();
    });
  }

  /** Turns in a row share a pivot and go on from the unrounded weights, or the line would wander. @param {number} angle */
  #turnedBy(angle) {
    const last = this.#turned;
    const goesOn = last && same(rounded(last.weights), this.#weights);
    const { weights, pivot } = goesOn ? last : { weights: this.#weights, pivot: this.#middle() };
    const [a, b] = weights;
    const [length, bearing] = [Math.max(LEAST_LENGTH, Math.hypot(a, b)), Math.atan2(b, a) + angle];
    this.#turned = { pivot, weights: through([length * Math.cos(bearing), length * Math.sin(bearing)], pivot) };
    return this.#turned.weights;
  }

  /** Of the visible line, or else of the plane. The line as drawn may still be gliding, so this goes by its weights. */
  #middle() {
    const { x, y, box } = this.#plane;
    const [a, b, threshold] = this.#weights;
    const { ends } = cut(inPixels({ constant: -threshold, coefficients: [a, b] }, x, y), box);
    const { left, top, width, height } = box;
    return this.#valueAt(ends.length === 2 ? blend(ends[0], ends[1], 0.5) : [left + width / 2, top + height / 2]);
  }

  /** @param {number} distance */
  #slidBy(distance) {
    const [a, b, threshold] = this.#weights;
    return [a, b, threshold + distance * Math.hypot(a, b)];
  }

  /** @param {number[]} pixel @returns {Pair} */
  #valueAt([x, y]) {
    return [this.#plane.x.value(x), this.#plane.y.value(y)];
  }

  /** @param {PointerEvent} event */
  #pointer(event) {
    return this.#valueAt(this.#plane.surface.locate(event));
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const plane = this.#plane;
    if (event.button || !closest(event, ".surface") || !this.scene.ready) return;
    const [x, y] = plane.surface.locate(event);
    const knob = this.#knobs.findIndex(([across, up]) => Math.hypot(across - x, up - y) < 2 * plane.surface.em);
    this.#drag = knob < 0 ? this.#slide(this.#pointer(event)) : this.#turn(knob);
    plane.setPointerCapture(event.pointerId);
  }

  /** A line that is out of view comes to the pointer. @param {Pair} start @returns {Drag} */
  #slide(start) {
    const [a, b, threshold] = this.#weights;
    if (!this.#knobs.length) return (pointer) => through(a || b ? [a, b] : [1, 1], pointer);
    return ([x, y]) => [a, b, threshold + a * (x - start[0]) + b * (y - start[1])];
  }

  /** @param {number} knob @returns {Drag} */
  #turn(knob) {
    const [a, b] = this.#weights;
    const [grabbed, pivot] = [knob, 1 - knob].map((index) => this.#valueAt(this.#knobs[index]));
    const side = Math.sign(b * (grabbed[0] - pivot[0]) - a * (grabbed[1] - pivot[1]));
    const length = Math.max(LEAST_LENGTH, Math.hypot(a, b));
    return (pointer) => {
      const angle = Math.atan2(pointer[1] - pivot[1], pointer[0] - pivot[0]);
      this.#held = [pointer, pivot];
      return through([-side * length * Math.sin(angle), side * length * Math.cos(angle)], pivot);
    };
  }

  /** @param {number[]} weights */
  #send(weights) {
    this.scene.change({ "model.weights": rounded(weights) });
  }

  #drawKnobs() {
    const { surface, box, x, y, edge } = this.#plane;
    const { ends } = cut(edge, box);
    this.#knobs = ends.length === 2 ? KNOBS.map((share) => blend(ends[0], ends[1], share)) : [];
    for (const [across, up] of this.#held?.map(([u, v]) => [x.pixel(u), y.pixel(v)]) ?? this.#knobs) {
      surface.circle(across, up, 0.75 * surface.em);
      surface.fill("accent");
      surface.stroke("surface", 0.2);
      surface.circle(across, up, 0.22 * surface.em);
      surface.fill("surface");
    }
  }
}

customElements.define("sx-line-handles", LineHandles);
