// A pair plot: every two inputs against each other, with one pair enlarged in the free corner.
//
// In a scene it draws the run's points, enlarges `view.pair` and rings `view.row`. Outside one, call `show(points)`.

import { assign, html } from "../dom.js";
import { drawAxes, Scale } from "../draw/axes.js";
import { className } from "../draw/legend.js";
import { markerIcon } from "../draw/palette.js";
import { drawPoints, markerRadius, shownRows } from "../draw/points.js";
import { Surface } from "../draw/surface.js";
import { View } from "./view.js";

/** @import { Json, Pair, Points, Shot } from "../types.js" */
/** @import { Box } from "../draw/surface.js" */

/** @typedef {{box: Box, pair: number[], place: (row: number) => Pair, isLarge: boolean}} Panel */

/** Of a wider table, the first so many columns are drawn. */
const MOST_INPUTS = 8;
const MOST_IN_A_SMALL_PANEL = 400;

/** A name on up to `most` lines, broken after spaces and signs. @param {Surface} surface @param {string} name @param {number} width @param {number} most */
function wrapped(surface, name, width, most) {
  const lines = [""];
  for (const word of name.split(/(?<=[ _.=/])/)) {
    const isFull = lines.at(-1) && surface.pen.measureText((lines.at(-1) + word).trim()).width > width;
    if (isFull && lines.length < most) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => surface.fitted(line.trim(), width));
}

export class Pairs extends View {
  #surface = new Surface(() => this.#paint());
  #legend = html("div", { class: "legend" });
  /** @type {Points | null} */
  #points = null;
  /** @type {Json} */
  #choices = {};
  /** @type {Panel[]} */
  #panels = [];

  connectedCallback() {
    if (this.#surface.element.parentNode) return;
    this.append(this.#surface.element, this.#legend);
    this.#surface.element.addEventListener("click", (event) => this.#choose(...this.#surface.locate(event)));
  }

  /** @override @param {Shot} shot */
  draw({ points }) {
    if (this.changed("points", points, this.scene.view)) this.show(points, this.scene.view);
  }

  /** @param {Points} points @param {{pair?: number[], row?: number}} [choices] */
  show(points, choices = {}) {
    [this.#points, this.#choices] = [points, choices];
    const keys = (points.classes ?? []).map((name, label) => html("span", {}, markerIcon(label), className(name)));
    const { length } = points.inputs;
    const cut = length > MOST_INPUTS ? [html("span", {}, `The first ${MOST_INPUTS} of ${length} inputs`)] : [];
    this.#legend.replaceChildren(...keys, ...cut);
    assign(this.#surface.canvas, { "aria-label": `Pair plot of ${points.inputs.slice(0, MOST_INPUTS).join(", ")}` });
    this.#paint();
  }

  /** A click enlarges a small panel, and in the large one chooses the nearest point. @param {number} x @param {number} y */
  #choose(x, y) {
    const panel = this.#panels.find(
      ({ box }) => x >= box.left && x <= box.left + box.width && y >= box.top && y <= box.top + box.height,
    );
    if (!panel || !this.#points) return;
    const distance = (/** @type {number} */ row) => Math.hypot(panel.place(row)[0] - x, panel.place(row)[1] - y);
    const rows = shownRows(this.#points, true).map(({ row }) => row);
    const choice = panel.isLarge
      ? { row: rows.reduce((a, b) => (distance(b) < distance(a) ? b : a)) }
      : { pair: panel.pair };
    const choices = { ...this.#choices, ...choice };
    if (this.scene) this.scene.change({ view: choices });
    else this.show(this.#points, choices);
  }

  #paint() {
    const [surface, points] = [this.#surface, this.#points];
    if (!points || !surface.clear()) return;
    const count = Math.min(MOST_INPUTS, points.inputs.length);
    const { pair: chosen } = this.#choices;
    const pair = [0, Math.min(1, count - 1)].map((usual, axis) => (chosen?.[axis] < count ? chosen[axis] : usual));
    const [wide, tall, { em }] = [surface.width / count, surface.height / count, surface];
    this.#panels = [];
    for (let up = 0; up < count && count > 2; up++) {
      const lines = wrapped(surface, points.inputs[up], wide, Math.floor(tall / (1.2 * em)));
      for (const [place, line] of lines.entries()) {
        const down = (place - (lines.length - 1) / 2) * 1.2 * em;
        surface.label(line, (up + 0.5) * wide, (up + 0.5) * tall + down, { ink: "ink" });
      }
      for (let across = 0; across < up; across++) {
        const box = { left: across * wide + 2, top: up * tall + 2, width: wide - 4, height: tall - 4 };
        this.#panel(points, box, [across, up], false, pair.includes(across) && pair.includes(up));
      }
    }
    const share = count > 2 ? Math.floor(count / 2) / count : 1;
    const left = surface.width * (1 - share) + (count > 2 ? 1.4 : 4) * em;
    const box = { left, top: 2, width: surface.width - left - 2, height: surface.height * share - 2.6 * em };
    this.#panel(points, box, pair, true, true);
  }

  /** @param {Points} points @param {Box} box @param {number[]} pair @param {boolean} isLarge @param {boolean} isChosen */
  #panel(points, box, pair, isLarge, isChosen) {
    const surface = this.#surface;
    const [across, up] = pair;
    const x = new Scale(...points.bounds[across], box.left, box.left + box.width);
    const y = new Scale(...points.bounds[up], box.top + box.height, box.top);
    /** @type {Panel["place"]} */
    const place = (row) => [x.pixel(points.x[row][across]), y.pixel(points.x[row][up])];
    this.#panels.push({ box, pair, place, isLarge });
    surface.rectangle(box, 0.3 * surface.em);
    surface.fill("surface");
    surface.stroke(isChosen ? "accent" : "rule", isChosen ? 0.14 : 0.08);
    if (isLarge) {
      drawAxes(surface, box, x, y);
      surface.label(
        surface.fitted(points.inputs[across], box.width),
        box.left + box.width / 2,
        box.top + box.height + 2 * surface.em,
      );
      surface.label(
        surface.fitted(points.inputs[up], box.height),
        box.left - 3.1 * surface.em,
        box.top + box.height / 2,
        { upright: true },
      );
    }
    const all = shownRows(points, true);
    const stride = isLarge ? 1 : Math.ceil(all.length / MOST_IN_A_SMALL_PANEL);
    // A pair plot is about the data, not its split, so every point is solid.
    const rows = all
      .filter((_, index) => index % stride === 0)
      .map(({ row }) => ({ row, part: /** @type {const} */ ("train") }));
    const radius = markerRadius(rows.length, box.width) * (isLarge ? 1 : 1.35);
    drawPoints(surface, points, rows, place, radius);
    if (!points.x[this.#choices.row]) return;
    surface.circle(...place(this.#choices.row), 2.3 * radius);
    surface.stroke("ink", 0.13);
  }
}

customElements.define("sx-pairs", Pairs);
