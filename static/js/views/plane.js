// The input plane: soft regions, the boundary, and the points.
//
// Attributes: `bare` leaves out the axes and legend; `no-legend` only the legend; `lines` adds each hidden
// unit's line. It reads `view.axes`, `view.bounds`, `view.hard`, `view.test` and `view.unit`.
//
// While a question is open it rings no held-out mistakes. If that is about one case, it shades no regions either.

import { assign, html } from "../dom.js";
import { drawAxes, marginFor, Scale } from "../draw/axes.js";
import { activationOf, Field, firstOutput, targetRamp, unitRamp } from "../draw/field.js";
import { Glide } from "../draw/glide.js";
import { Inset } from "../draw/inset.js";
import { legendOf } from "../draw/legend.js";
import { blendLines, cut, drawSides, drawUnitLine, inPixels } from "../draw/lines.js";
import { drawPoints, markerRadius, shownRows } from "../draw/points.js";
import { Surface } from "../draw/surface.js";
import { short, symbol } from "../format.js";
import { axesOf } from "../run/pictures.js";
import { CASE_MARKED } from "../run/player.js";
import { View } from "./view.js";

/** @import { Focus, Json, Line, Pair, Part, Points, Shot } from "../types.js" */
/** @import { Timeline } from "../run/timeline.js" */

const MOST_RINGS = 1500;
/** More than this, round a network's first guesses, would only hide the data that a scene opens on. */
const MOST_FIRST_RINGS = 60;

/** The case is marked first, and the line moves after it. @param {number} mix */
export function eased(mix) {
  const late = Math.max(0, (mix - CASE_MARKED) / (1 - CASE_MARKED));
  return late * late * (3 - 2 * late);
}

/** A plain unit on two inputs needs no grid: its weights are its picture. @param {Timeline} timeline */
const isOneLine = ({ run, points }) => run.model.kind === "unit" && !run.model.features && points.inputs.length === 2;

export class Plane extends View {
  /** @override */
  needs = { picture: this.hasAttribute("lines") ? ["predicted", "lines"] : ["predicted"] };
  surface = new Surface(() => this.refresh());
  /** Other views draw on the plane through these, and call `refresh` when they have something new. @type {Set<(shot: Shot) => void>} */
  decorations = new Set();
  box = { left: 0, top: 0, width: 1, height: 1 };
  x = new Scale(0, 1, 0, 1);
  y = new Scale(0, 1, 0, 1);
  /** Which inputs are on the axes. */
  inputs = [0, 1];
  radius = 4;
  /** A unit's line, where it is drawn just now. @type {import("../draw/lines.js").Edge} */
  edge = [0, 0, 0];
  /** Points under the user's hand, shown until the server has them. @type {Points | null} */
  draft = null;
  /** @type {{row: number, part: Part}[]} */
  #rows = [];
  /** @type {Points | null} */
  #points = null;
  /** The axes and points are drawn here when they change, and copied from here for every picture. */
  #still = new Surface();
  #field = new Field();
  #glide = new Glide(500, () => this.forget("picture"));
  #hidesVerdicts = false;
  /** @type {Inset | null} */
  #inset = null;
  #margin = 0;
  #legend = html("div", { class: "legend" });

  /** @override */
  build() {
    const { element } = this.surface;
    this.append(element, ...(this.matches("[bare], [no-legend]") ? [] : [this.#legend]));
    if (this.matches(".picture > sx-plane, .now sx-plane")) this.#inset = new Inset(this.surface.canvas);
    element.addEventListener("pointermove", (event) => this.scene?.point(this.#focusAt(event)));
    element.addEventListener("pointerleave", () => this.scene?.point({}));
    element.addEventListener("click", (event) => this.dataset.tool || this.scene?.pick(this.#focusAt(event)));
  }

  /** @override @param {Timeline} timeline */
  gridSide(timeline) {
    return isOneLine(timeline) ? 0 : Math.max(160, Math.min(this.clientWidth, this.clientHeight));
  }

  /** @param {number} row @returns {Pair} */
  place = (row) => {
    const { x, targets } = /** @type {Points} */ (this.#points);
    const height = this.inputs.length > 1 ? x[row][this.inputs[1]] : (targets?.[row][0] ?? 0);
    return [this.x.pixel(x[row][this.inputs[0]]), this.y.pixel(height)];
  };

  /** Whether the points drawn as this part were trained on. @param {Part} part @returns {boolean} */
  isTraining(part) {
    return part === "train";
  }

  /** The point under the pointer, if there is one. @param {MouseEvent} event */
  rowAt(event) {
    const [x, y] = this.surface.locate(event);
    let [nearest, reach] = [/** @type {number | undefined} */ (undefined), this.radius + 0.6 * this.surface.em];
    for (const { row } of this.#rows) {
      const [across, up] = this.place(row);
      const distance = Math.hypot(across - x, up - y);
      if (distance <= reach) [nearest, reach] = [row, distance];
    }
    return nearest;
  }

  /** @param {MouseEvent} event @returns {Focus} */
  #focusAt(event) {
    const row = this.draft ? undefined : this.rowAt(event);
    return row === undefined ? {} : { row };
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    this.paint(shot, this.scene.view, this.scene.focus);
  }

  /** @param {Shot} shot @param {Json} view @param {Focus} focus */
  paint(shot, view, focus) {
    const points = this.draft ?? shot.points;
    const moved = this.changed("points", points, view);
    if (moved) this.#layOut(points, view, shot.timeline);
    const refocused = this.differs("focus", focus);
    const mix = shot.model.kind === "unit" ? shot.mix : 0;
    const frame = shot.model.kind === "unit" && shot.frame;
    const isCovered = this.isCovered();
    const isWorked = !!shot.frame.case || "layers" in shot.frame;
    this.#hidesVerdicts = isCovered && isWorked && this.scene.player.mode !== "play";
    const redrawn = this.changed("picture", shot.picture, frame, mix, isCovered, this.#hidesVerdicts);
    if (!redrawn && !moved && !refocused) return;
    if (!this.surface.clear()) return;
    this.#drawRegions(shot, view, focus);
    if (!this.hasAttribute("bare")) this.#drawCaption(shot, view);
    this.surface.copy(this.#still);
    if (!this.draft) this.#drawMarks(shot, focus, isCovered);
    for (const decorate of this.decorations) decorate(shot);
    this.#inset?.show(this.box);
  }

  /** @param {Points} points @param {Json} view @param {Timeline} timeline */
  #layOut(points, view, timeline) {
    const { width, height, em } = this.surface;
    const axes = axesOf(points, view);
    const { middle, reach } = targetRamp(points.targets ?? [[0]]);
    const [across, up = { min: middle - 1.3 * reach, max: middle + 1.3 * reach }] = axes;
    // The ticks are measured in the font that a wipe sets.
    this.surface.clear();
    const rough = new Scale(up.min, up.max, Math.max(1, Math.min(width - 4 * em, height - 2.6 * em)), 0);
    this.#margin = marginFor(this.surface, rough);
    const [left, bottom] = this.hasAttribute("bare") ? [1, 1] : [this.#margin, 2.6 * em];
    const side = Math.max(1, Math.floor(Math.min(width - left - 1, height - bottom - 1)));
    const box = { left: Math.round(left + (width - left - side) / 2), top: 1, width: side, height: side };
    this.x = new Scale(across.min, across.max, box.left, box.left + side);
    this.y = new Scale(up.min, up.max, box.top + side, box.top);
    [this.box, this.inputs, this.#points] = [box, axes.map(({ input }) => input), points];
    const withHeldOut = view.test !== false && !view.hide?.includes("test");
    this.#rows = shownRows(points, withHeldOut);
    const legible = this.hasAttribute("bare") || points.x.length > 1000 ? 0 : 0.2 * em;
    this.radius = Math.max(legible, markerRadius(points.x.length, side));
    const still = this.#still;
    if (still.clearFor(this.surface)) {
      if (!this.hasAttribute("bare")) this.#drawAxes(still, points, timeline);
      still.within(box, () => drawPoints(still, points, this.#rows, this.place, this.radius));
    }
    if (this.differs("legend", [points.classes, withHeldOut, Object.keys(points.parts), middle, reach])) {
      this.#legend.replaceChildren(...legendOf(points, withHeldOut));
    }
    const names = this.inputs.map((input) => points.inputs[input]).join(" and ");
    assign(this.surface.canvas, { "aria-label": `${points.x.length} cases by ${names}, over the model's regions` });
  }

  /** @param {Shot} shot @param {Json} view @param {Focus} focus */
  #drawRegions(shot, view, focus) {
    const { surface, box } = this;
    surface.rectangle(box);
    const hasOpaqueField = shot.picture.grid?.labels && !isOneLine(shot.timeline) && !this.#hidesVerdicts;
    if (!hasOpaqueField) surface.fill("surface");
    surface.within(box, () => {
      if (isOneLine(shot.timeline)) this.#drawUnit(shot, focus);
      else this.#drawGrid(shot, view, focus);
    });
    surface.rectangle(box);
    surface.stroke("rule", 1 / surface.em);
  }

  /** @param {Surface} surface @param {Points} points @param {Timeline} timeline */
  #drawAxes(surface, { inputs }, timeline) {
    const { box } = this;
    const { em } = surface;
    drawAxes(surface, box, this.x, this.y);
    const [target] = [timeline.run.data.target ?? "target"].flat();
    const [across, up = target] = this.inputs.map((input) => symbol(inputs[input]));
    surface.label(across, box.left + box.width / 2, box.top + box.height + 2 * em, { ink: "ink" });
    surface.label(up, box.left - this.#margin + 0.65 * em, box.top + box.height / 2, { ink: "ink", upright: true });
  }

  /** @param {Shot} shot @param {Focus} focus */
  #drawUnit({ before, after, mix, frame }, focus) {
    const { surface, box } = this;
    if (!before.lines || !after.lines) return;
    const line = frame.case ? blendLines(before.lines[0], after.lines[0], eased(mix)) : this.#glided(after.lines[0]);
    this.edge = inPixels(line, this.x, this.y);
    if (!this.#hidesVerdicts) drawSides(surface, box, this.edge);
    if (frame.case)
      surface.trace(cut(inPixels(before.lines[0], this.x, this.y), box).ends).stroke("ink", 0.13, [0.4, 0.45], 0.5);
    drawUnitLine(surface, box, this.edge, !!focus.term?.startsWith("w"));
  }

  /** A line that a setting has moved, on its way there. @param {Line} line @returns {Line} */
  #glided(line) {
    const [constant, ...coefficients] = this.#glide.towards([line.constant, ...line.coefficients]);
    return { constant, coefficients };
  }

  /** @param {Shot} shot @param {Json} view @param {Focus} focus */
  #drawGrid({ picture: { grid, lines, sharp }, points, model }, view, focus) {
    const { surface, box, x, y } = this;
    if (!grid) return;
    const { outputs, labels } = grid;
    if (this.inputs.length === 1 && !labels) {
      surface.trace(curveOf(outputs).map(([share, value]) => [box.left + share * box.width, y.pixel(value)]));
      surface.stroke("ink", 0.18);
      return;
    }
    if (labels) this.#field.paintClasses(grid, model, !!view.hard || model.kind === "unit");
    else {
      const ramp = view.unit ? unitRamp(activationOf(model, view.unit[0]), outputs) : targetRamp(points.targets ?? []);
      this.#field.paintFirst(outputs, ramp, view.unit ? 90 : 150);
    }
    if (!this.#hidesVerdicts) this.#field[sharp === false ? "drawQuicklyOn" : "drawOn"](surface.pen, box);
    const hasLines = this.hasAttribute("lines") && view.lines !== false && model.hidden?.length && !model.features;
    for (const [unit, line] of (hasLines && lines ? lines : []).entries()) {
      const { resting, ends } = cut(inPixels(line, x, y), box);
      const lit = focus.unit?.[0] === 0 && focus.unit[1] === unit;
      if (lit) surface.trace(resting).fill("surface", 0.75);
      surface.trace(ends);
      surface.stroke(
        lit ? "accent" : "ink",
        lit ? 0.22 : lines && lines.length > 8 ? 1 / surface.em : 0.09,
        lit ? [] : [0.45, 0.35],
        lit ? 1 : 0.6,
      );
    }
    for (const boundary of grid.boundaries) {
      surface.trace(boundary.points.map(([across, up]) => [x.pixel(across), y.pixel(up)]));
      surface.stroke("ink", Math.max(0.14, Math.min(0.18, box.width / surface.em / 170)));
    }
  }

  /** @param {Shot} shot @param {Json} view */
  #drawCaption(shot, view) {
    const { surface, box } = this;
    const wordings = captionOf(shot, view);
    const text =
      wordings.find((each) => surface.pen.measureText(each).width + surface.em < box.width) ?? wordings.at(-1);
    if (text) surface.tag(text, box.left + box.width / 2, box.top + 1.4 * surface.em, box);
  }

  /** @param {Shot} shot @param {Focus} focus @param {boolean} isCovered */
  #drawMarks({ picture: { predicted }, frame, mix, points }, { cell, row: pointed, term }, isCovered) {
    const { surface, radius, box } = this;
    const { labels } = points;
    surface.within(box, () => {
      if (cell && labels && predicted) {
        surface.rectangle(box);
        surface.fill("surface", 0.7);
        const rows = (points.parts[cell.part] ?? []).filter(
          (row) => predicted[row] === cell.predicted && labels[row] === cell.actual,
        );
        drawPoints(
          surface,
          points,
          rows.map((row) => ({ row, part: cell.part })),
          this.place,
          1.35 * radius,
        );
      } else if (labels && predicted && !this.#hidesVerdicts) {
        const judged = isCovered ? this.#rows.filter(({ part }) => this.isTraining(part)) : this.#rows;
        const wrong = judged.filter(({ row }) => predicted[row] !== labels[row]);
        if (frame.step === 0 && wrong.length > MOST_FIRST_RINGS) return;
        // A crowd of rings would hide the picture, so they thin and fade as they multiply.
        const opacity = Math.max(0.55, Math.min(1, 25 / wrong.length));
        for (const { row } of wrong.slice(0, MOST_RINGS)) {
          surface.circle(...this.place(row), 1.85 * radius);
          surface.stroke("wrong", Math.max(1, wrong.length > 40 ? 0 : 0.24 * radius) / surface.em, [], opacity);
        }
      }
    });
    if (frame.case) this.#markCase(frame.case.row, mix, /^(x\d|t)$/.test(term ?? ""));
    if (pointed !== undefined && points.x[pointed]) {
      const [x, y] = this.place(pointed);
      surface.circle(x, y, 1.6 * radius + 0.3 * surface.em);
      surface.stroke("accent", 0.16);
      const text = `(${this.inputs.map((input) => short(points.x[pointed][input])).join(", ")})`;
      const toLeft = x > box.left + box.width / 2;
      surface.label(text, x + (toLeft ? -1 : 1) * (2.6 * radius + 0.6 * surface.em), y, {
        align: toLeft ? "right" : "left",
        ink: "ink",
        halo: true,
      });
    }
  }

  /** @param {number} row @param {number} mix @param {boolean} lit */
  #markCase(row, mix, lit) {
    const { surface } = this;
    const landing = 1 + 1.2 * Math.max(0, 1 - mix / 0.3) ** 2;
    surface.circle(...this.place(row), 2.6 * this.radius * landing);
    surface.fill("accent", lit ? 0.35 : 0.1);
    surface.stroke("accent", 0.2);
  }
}

/** What must be said about the picture, if anything: in full, and then for a narrow plane. @param {Shot} shot @param {Json} view @returns {string[]} */
function captionOf({ timeline, frame, mix, picture: { grid } }, { unit }) {
  if (isOneLine(timeline)) {
    const isLost = frame.lines?.[0].kind === "none" && mix === 1;
    return isLost ? ["No line: w₁ = w₂ = 0, so every case gets the same answer", "No line: w₁ = w₂ = 0"] : [];
  }
  if (unit) return [`The output of layer ${unit[0] + 1}, unit ${unit[1] + 1}`];
  if (grid?.notes) return ["No boundary: the outputs tie, so the first class wins", "No boundary: the outputs tie"];
  return grid?.at.some((value) => value !== null) ? ["A slice: the other inputs are held fixed", "A slice"] : [];
}

/**
 * A grid along one axis, as the share of the way along it and the value there. A gentle slope would show its bytes as
 * stairs, so it is traced through the places where they change.
 * @param {import("../types.js").Bytes} outputs
 */
function curveOf(outputs) {
  const levels = [...firstOutput(outputs)];
  const [unit, last] = [(outputs.max - outputs.min) / 255, levels.length - 1];
  const at = (/** @type {number} */ index) => [
    index / last,
    outputs.min + (unit * (levels[Math.floor(index)] + levels[Math.ceil(index)])) / 2,
  ];
  const corners = levels.slice(1).flatMap((level, index) => {
    const rise = Math.abs(level - levels[index]);
    return rise > 1 ? [index, index + 1] : rise ? [index + 0.5] : [];
  });
  return [0, ...corners, last].map(at);
}

customElements.define("sx-plane", Plane);
