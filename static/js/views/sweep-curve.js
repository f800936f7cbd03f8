// Training and validation error against decay: a dot for each start, their range and their mean.

import { assign, html } from "../dom.js";
import { drawAxes, Scale } from "../draw/axes.js";
import { Surface } from "../draw/surface.js";
import { PART_NAMES, percent } from "../format.js";
import { Sweep } from "./sweep.js";

/** @import { Box } from "../draw/surface.js" */
/** @import { Setting } from "./sweep.js" */

const INKS = /** @type {const} */ ({ train: "ink", validation: "positive" });
/** @type {Record<string, number>} */
const MOVES = { ArrowLeft: -1, ArrowRight: 1 };

class SweepCurve extends Sweep {
  #surface = new Surface(() => this.refresh());
  #x = new Scale(0, 1, 0, 1);
  #y = new Scale(0, 1, 0, 1);

  /** @returns {number[]} */
  get #decays() {
    return this.scene.settings.study?.decays ?? [];
  }

  /** @override */
  build() {
    const key = (/** @type {keyof typeof INKS} */ part, /** @type {string} */ kind) =>
      html("span", {}, html("i", { class: `key ${kind}`, style: `color: var(--${INKS[part]})` }), PART_NAMES[part]);
    const legend = [key("train", "line"), key("validation", "line dashed"), html("span", {}, "Dots: single starts")];
    const { element } = this.#surface;
    this.append(html("div", { class: "legend" }, ...legend), element);
    const label = "Error against decay. The arrow keys choose a decay.";
    assign(this.#surface.canvas, { tabindex: 0, "data-arrows": true, role: "application", "aria-label": label });
    element.addEventListener("click", (event) => {
      const distances = this.#decays.map((decay) => Math.abs(this.#x.pixel(decay) - this.#surface.locate(event)[0]));
      this.choose(distances.indexOf(Math.min(...distances)));
    });
    element.addEventListener("keydown", ({ key }) => {
      const place = (this.scene.wanted.view?.setting ?? this.best) + MOVES[key];
      if (place in this.#decays) this.choose(place);
    });
  }

  /** @override */
  show() {
    const surface = this.#surface;
    if (!surface.clear()) return;
    const { em, width, height } = surface;
    const known = this.settings.filter((setting) => setting !== undefined);
    const worst = Math.max(0.2, ...known.flatMap(({ train, validation }) => [train.worst, validation.worst]));
    const box = { left: 3.2 * em, top: 0.6 * em, width: width - 3.6 * em, height: height - 3.4 * em };
    const [least, most] = [Math.min(...this.#decays) / 1.8, Math.max(...this.#decays) * 1.8];
    this.#x = new Scale(least, most, box.left, box.left + box.width, "log");
    this.#y = new Scale(0, 104 * worst, box.top + box.height, box.top);
    drawAxes(surface, box, this.#x, this.#y, { wholeY: true });
    surface.label("decay λ", box.left + box.width / 2, height - 0.6 * em, { ink: "ink" });
    surface.label("% of points wrong", 0.6 * em, box.top + box.height / 2, { ink: "ink", upright: true });
    if (this.chosen) this.#markChosen(this.chosen, box);
    this.#drawPart(known, "train");
    this.#drawPart(known, "validation");
    const best = this.settings[this.best ?? -1];
    if (best) this.#markBest(best);
  }

  /** @param {number} decay @param {number} error @returns {[number, number]} */
  #pixel(decay, error) {
    return [this.#x.pixel(decay), this.#y.pixel(100 * error)];
  }

  /** @param {Setting[]} settings @param {keyof typeof INKS} part */
  #drawPart(settings, part) {
    const [surface, ink] = [this.#surface, INKS[part]];
    const line = (/** @type {"mean" | "best" | "worst"} */ figure) =>
      settings.map((setting) => this.#pixel(setting.decay, setting[part][figure]));
    surface.trace([...line("best"), ...line("worst").reverse()]).fill(ink, 0.12);
    for (const { decay, [part]: spread } of settings) {
      for (const [start, error] of spread.errors.entries()) {
        // Starts often tie, so each has its own place across the column.
        const [across, up] = this.#pixel(decay, error);
        surface.circle(across + ((start + 0.5) / spread.errors.length - 0.5) * 1.5 * surface.em, up, 0.16 * surface.em);
        surface.fill(ink, 0.55);
      }
    }
    surface.trace(line("mean")).stroke(ink, 0.24, part === "train" ? [] : [0.45, 0.35]);
  }

  /** @param {Setting} setting @param {Box} box */
  #markChosen({ decay }, { top, height }) {
    const { em } = this.#surface;
    this.#surface.rectangle({ left: this.#x.pixel(decay) - 1.1 * em, top, width: 2.2 * em, height }, 0.3 * em);
    this.#surface.fill("accent", 0.13);
  }

  /** @param {Setting} setting */
  #markBest({ decay, validation: { mean } }) {
    const [surface, [across, up]] = [this.#surface, this.#pixel(decay, mean)];
    surface.circle(across, up, 0.6 * surface.em);
    surface.stroke("accent", 0.2);
    surface.label(`lowest: ${percent(mean)}`, across, up - 2 * surface.em, { ink: "accent", halo: true });
  }
}

customElements.define("sx-sweep-curve", SweepCurve);
