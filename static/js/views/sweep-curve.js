// Training and validation error against decay: a dot for each start, their range and their mean.

import { assign, html } from "../dom.js";
import { Panel } from "../draw/panel.js";
import { Surface } from "../draw/surface.js";
import { PART_NAMES, percent } from "../format.js";
import { lineKey, PART_INKS } from "./chart.js";
import { Sweep } from "./sweep.js";

/** @import { Setting } from "./sweep.js" */

const PARTS = /** @type {const} */ (["train", "validation"]);
/** @type {Record<string, number>} */
const MOVES = { ArrowLeft: -1, ArrowRight: 1 };

class SweepCurve extends Sweep {
  #surface = new Surface(() => this.refresh());
  /** Where each decay is drawn. @type {number[]} */
  #columns = [];

  /** @returns {number[]} */
  get #decays() {
    return this.scene.settings.study?.decays ?? [];
  }

  /** @override */
  build() {
    const keys = PARTS.map((part) => lineKey(PART_NAMES[part], PART_INKS[part], part !== "train"));
    const legend = [...keys, html("span", {}, "Dots: single starts")];
    const { element } = this.#surface;
    this.append(html("div", { class: "legend" }, ...legend), element);
    const label = "Error against decay. The arrow keys choose a decay.";
    assign(this.#surface.canvas, { tabindex: 0, "data-arrows": true, role: "application", "aria-label": label });
    element.addEventListener("click", (event) => {
      const distances = this.#columns.map((across) => Math.abs(across - this.#surface.locate(event)[0]));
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
    const known = this.settings.filter((setting) => setting !== undefined);
    const worst = Math.max(0.2, ...known.flatMap(({ train, validation }) => [train.worst, validation.worst]));
    const [min, max] = [Math.min(...this.#decays) / 1.8, Math.max(...this.#decays) * 1.8];
    const up = { name: "% of points wrong", min: 0, max: 104 * worst };
    const panel = new Panel(surface, { name: "decay λ", min, max, kind: "log" }, up, { foot: 0.02 });
    this.#columns = this.#decays.map(panel.x.pixel);
    if (this.chosen) markChosen(panel, this.chosen);
    for (const part of PARTS) drawPart(panel, known, part);
    const best = this.settings[this.best ?? -1];
    if (best) markBest(panel, best);
  }
}

/** @param {Panel} panel @param {Setting[]} settings @param {(typeof PARTS)[number]} part */
function drawPart(panel, settings, part) {
  const [{ surface, place }, ink] = [panel, PART_INKS[part]];
  const line = (/** @type {"mean" | "best" | "worst"} */ figure) =>
    settings.map((setting) => place([setting.decay, 100 * setting[part][figure]]));
  surface.trace([...line("best"), ...line("worst").reverse()]).fill(ink, 0.12);
  // Starts often tie, so each has its own place across the column.
  const starts = settings.flatMap(({ decay, [part]: { errors } }) =>
    errors.map((error, start) => {
      const [across, up] = place([decay, 100 * error]);
      return [across + ((start + 0.5) / errors.length - 0.5) * 1.5 * surface.em, up];
    }),
  );
  panel.specks(starts, 0.16, ink, 0.55);
  surface.trace(line("mean")).stroke(ink, 0.24, part === "train" ? [] : [0.45, 0.35]);
}

/** @param {Panel} panel @param {Setting} setting */
function markChosen({ surface, box, x }, { decay }) {
  surface.rectangle({ ...box, left: x.pixel(decay) - 1.1 * surface.em, width: 2.2 * surface.em });
  surface.fill("accent", 0.13);
}

/** @param {Panel} panel @param {Setting} setting */
function markBest({ surface, place }, { decay, validation: { mean } }) {
  const [across, up] = place([decay, 100 * mean]);
  surface.circle(across, up, 0.6 * surface.em);
  surface.stroke("accent", 0.2);
  surface.label(`lowest: ${percent(mean)}`, across, up - 2 * surface.em, { ink: "accent", halo: true });
}

customElements.define("sx-sweep-curve", SweepCurve);
