// A pair plot: every two inputs against each other, with one pair enlarged in the free corner, or
// above the others where the canvas is tall.
//
// In a scene it draws the run's points, enlarges `view.pair` and rings `view.row`. Outside one, call `show(points)`.

import { assign, html } from "../dom.js";
import { Scale } from "../draw/axes.js";
import { className } from "../draw/legend.js";
import { markerIcon } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { drawPoints, markerRadius, shownRows } from "../draw/points.js";
import { Surface } from "../draw/surface.js";
import { View } from "./view.js";

/** @import { Json, Pair, Points, Shot } from "../types.js" */
/** @import { Box } from "../draw/surface.js" */

/** @typedef {{box: Box, pair: number[], place: (row: number) => Pair, isLarge: boolean}} Cell */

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
  /** @type {Cell[]} */
  #cells = [];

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
    const cell = this.#cells.find(
      ({ box }) => x >= box.left && x <= box.left + box.width && y >= box.top && y <= box.top + box.height,
    );
    if (!cell || !this.#points) return;
    const distance = (/** @type {number} */ row) => Math.hypot(cell.place(row)[0] - x, cell.place(row)[1] - y);
    const rows = shownRows(this.#points, true).map(({ row }) => row);
    const choice = cell.isLarge
      ? { row: rows.reduce((a, b) => (distance(b) < distance(a) ? b : a)) }
      : { pair: cell.pair };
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
    const { width, height, em } = surface;
    const isStacked = count > 2 && height > 1.4 * width;
    this.#cells = [];
    if (count > 2) this.#paintSmall(points, count, pair, isStacked ? height - width : 0);
    const corner = count > 2 ? Math.floor(count / 2) / count : 1;
    const [across, up] = pair.map((input) => {
      const [min, max] = points.bounds[input];
      return { name: points.inputs[input], min, max };
    });
    // The corner's axis reaches into the empty cells on its left.
    const inset = isStacked ? 0 : Math.max(0, width * (1 - corner) - 2.4 * em);
    const { box, x, y } = new Panel(surface, across, up, { band: [0, isStacked ? 1 - width / height : corner], inset });
    surface.rectangle(box);
    if (count > 2) surface.stroke("accent", 0.14);
    this.#scatter(points, { box, pair, isLarge: true }, x, y);
  }

  /** @param {Points} points @param {number} count @param {number[]} chosen @param {number} top */
  #paintSmall(points, count, chosen, top) {
    const surface = this.#surface;
    const [wide, tall, { em }] = [surface.width / count, (surface.height - top) / count, surface];
    for (let up = 0; up < count; up++) {
      const lines = wrapped(surface, points.inputs[up], wide, Math.floor(tall / (1.2 * em)));
      for (const [place, line] of lines.entries()) {
        const down = (place - (lines.length - 1) / 2) * 1.2 * em;
        surface.label(line, (up + 0.5) * wide, top + (up + 0.5) * tall + down, { ink: "ink" });
      }
      for (let across = 0; across < up; across++) {
        const box = { left: across * wide + 2, top: top + up * tall + 2, width: wide - 4, height: tall - 4 };
        const isChosen = chosen.includes(across) && chosen.includes(up);
        surface.rectangle(box, 0.3 * em);
        surface.fill("surface");
        surface.stroke(isChosen ? "accent" : "rule", isChosen ? 0.14 : 0.08);
        const x = new Scale(...points.bounds[across], box.left, box.left + box.width);
        const y = new Scale(...points.bounds[up], box.top + box.height, box.top);
        this.#scatter(points, { box, pair: [across, up], isLarge: false }, x, y);
      }
    }
  }

  /** @param {Points} points @param {Omit<Cell, "place">} cell @param {Scale} x @param {Scale} y */
  #scatter(points, { box, pair, isLarge }, x, y) {
    const surface = this.#surface;
    /** @type {Cell["place"]} */
    const place = (row) => [x.pixel(points.x[row][pair[0]]), y.pixel(points.x[row][pair[1]])];
    this.#cells.push({ box, pair, place, isLarge });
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
    surface.stroke("accent", 0.15);
  }
}

customElements.define("sx-pairs", Pairs);
