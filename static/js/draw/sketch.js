// Drawing targets by hand: a stroke moves each point that it passes to its own height. The arrow keys do the same.

import { assign } from "../dom.js";
import { patched } from "../paths.js";

/** @import { Pair } from "../types.js" */
/** @import { View } from "../views/view.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Surface } from "./surface.js" */

/** Points along, and shares of the height. @type {Record<string, Pair>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 0.04], ArrowDown: [0, -0.04] };

export class Sketch {
  /** The targets as edited, until they are the scene's own. @type {number[] | null} */
  targets = null;
  /** The row that the keys move. @type {number | null} */
  cursor = null;
  /** @type {{panel: Panel, xs: number[], given: number[]} | null} */
  #chart = null;
  /** The end of the stroke under way. @type {{row: number, height: number} | null} */
  #tip = null;

  /** @param {View} view @param {Surface} surface */
  constructor(view, surface) {
    this.view = view;
    const { element } = surface;
    const label = "The points. Left and right choose one; up and down move it.";
    assign(element, { tabindex: 0, role: "group", "data-arrows": "", "aria-label": label });
    element.addEventListener("pointerdown", (event) => {
      const box = this.#chart?.panel.box;
      if (!box || event.button || surface.locate(event)[1] > box.top + box.height) return;
      element.setPointerCapture(event.pointerId);
      this.#strokeTo(...surface.locate(event));
    });
    element.addEventListener("pointermove", (event) => this.#tip && this.#strokeTo(...surface.locate(event)));
    element.addEventListener("lostpointercapture", () => this.#tip && this.#commit());
    element.addEventListener("keydown", (event) => this.#press(event));
    element.addEventListener("blur", () => {
      this.cursor = null;
      view.scene.redraw();
    });
  }

  /** Tells it what is on screen. @param {Panel} panel @param {number[]} xs In rising order. @param {number[]} given */
  follow(panel, xs, given) {
    this.#chart = { panel, xs, given };
  }

  /** @param {number} left @param {number} top */
  #strokeTo(left, top) {
    if (!this.#chart) return;
    const { panel, xs, given } = this.#chart;
    const distances = xs.map((x) => Math.abs(panel.x.pixel(x) - left));
    const tip = { row: distances.indexOf(Math.min(...distances)), height: panel.y.value(top) };
    const from = this.#tip ?? tip;
    // A quick stroke skips points, which take their heights from the straight line between its samples.
    this.targets = (this.targets ?? given).map((target, row) => {
      const along = row === tip.row ? 1 : (row - from.row) / (tip.row - from.row);
      return along > 0 && along <= 1 ? this.#inView(from.height + along * (tip.height - from.height)) : target;
    });
    this.#tip = tip;
    this.view.scene.redraw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#chart || !(event.key in MOVES)) return;
    event.preventDefault();
    const { panel, xs, given } = this.#chart;
    const [along, up] = MOVES[event.key];
    this.cursor = Math.max(0, Math.min(xs.length - 1, this.cursor === null ? 0 : this.cursor + along));
    this.view.scene.redraw();
    if (!up) return;
    const targets = this.targets ?? given;
    this.targets = targets.with(this.cursor, this.#inView(targets[this.cursor] + up * (panel.y.max - panel.y.min)));
    this.#commit();
  }

  /** A margin keeps an edit from stretching the axis. @param {number} height */
  #inView(height) {
    const reach = 0.97 * (this.#chart?.panel.y.max ?? Infinity);
    return Number(Math.max(-reach, Math.min(reach, height)).toFixed(3));
  }

  /** Trains afresh on the new targets. */
  async #commit() {
    const { targets, view } = this;
    const { scene } = view;
    this.#tip = null;
    const settings = patched(scene.wanted, { "data.targets": targets?.map((target) => [target]) });
    await scene.load(settings, scene.player.atEnd ? { step: Infinity } : { step: 0, play: Infinity });
    if (this.targets !== targets || this.#tip) return;
    if (this.#chart) this.#chart.given = scene.settings.data.targets.flat();
    this.targets = null;
    scene.redraw();
  }
}
