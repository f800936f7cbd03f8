// Things on a surface that can be moved. Each has an invisible button over it, for pointer, finger and arrow keys.

import { assign, html } from "../dom.js";

/** @import { Pair } from "../types.js" */
/** @import { Scale } from "./axes.js" */
/** @import { Surface } from "./surface.js" */

/** How far one press moves a thing, across and down, as shares of the picture. @type {Record<string, Pair>} */
export const ARROWS = { ArrowLeft: [-0.02, 0], ArrowRight: [0.02, 0], ArrowUp: [0, -0.02], ArrowDown: [0, 0.02] };

const SIZE = "width: 2.4em; height: 2.4em; translate: -50% -50%; border-radius: 50%; cursor: grab; touch-action: none";

/** The value at a pixel, within the scale: finer than a pixel, and short enough for a link. @param {Scale} scale @param {number} pixel */
export function tidy(scale, pixel) {
  const value = Math.max(scale.min, Math.min(scale.max, scale.value(pixel)));
  return Number(value.toFixed(Math.max(0, Math.min(20, 4 - Math.floor(Math.log10(scale.max - scale.min))))));
}

export class Grips {
  #element = html("div", { class: "unit-buttons" });
  /** In pixels. @type {Pair[]} */
  places = [];

  /** @param {Surface} surface @param {string} name @param {(index: number, to: Pair) => void} move */
  constructor(surface, name, move) {
    this.surface = surface;
    this.name = name;
    this.move = move;
    surface.element.append(this.#element);
  }

  /** Whether a pointer is dragging one. */
  get held() {
    return !!this.#element.querySelector("[data-held]");
  }

  /** @param {Pair[]} places */
  put(places) {
    this.places = places;
    const { children } = this.#element;
    while (children.length > places.length) children[places.length].remove();
    for (const [index, [x, y]] of places.entries()) {
      const button = children[index] ?? this.#element.appendChild(this.#button(index));
      assign(button, { style: `left: ${x}px; top: ${y}px; ${SIZE}` });
    }
  }

  /** @param {number} index */
  #button(index) {
    const label = `${this.name} ${index + 1}: the arrow keys move it`;
    const button = html("button", { "data-arrows": true, "aria-label": label });
    const moveTo = (/** @type {Pair} */ to) => {
      this.put(this.places.with(index, to));
      this.move(index, to);
    };
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      assign(button, { "data-held": true });
    });
    // Taking the focus would take the arrow keys from a presenter.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("lostpointercapture", () => assign(button, { "data-held": false }));
    button.addEventListener("pointermove", (event) => button.dataset.held && moveTo(this.surface.locate(event)));
    button.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [[x, y], [across, down], { height }] = [this.places[index], ARROWS[event.key], this.surface];
      moveTo([x + across * height, y + down * height]);
    });
    return button;
  }
}
