// The plane of two hidden units: the cases where those units put them, and the output unit's line.
//
// If the run has a mesh, it is drawn here as the hidden units bend it, and on the scene's plane as it is.
// With `view.moved` false the cases stand at their inputs; they glide across when it changes.

import { Glide } from "../draw/glide.js";
import { blendLines, cut, drawSides, inPixels } from "../draw/lines.js";
import { Panel } from "../draw/panel.js";
import { drawPoints, shownRows } from "../draw/points.js";
import { short } from "../format.js";
import { blend } from "../run/timeline.js";
import { workingOf } from "../run/worked.js";
import { Chart } from "./chart.js";

/** @import { Json, Pair, Shot } from "../types.js" */
/** @import { Scale } from "../draw/axes.js" */
/** @import { Box, Surface } from "../draw/surface.js" */
/** @import { Plane } from "./plane.js" */

/** Every so many lines of the mesh are drawn; the points between make them smooth. */
const MESH_STRIDE = 2;

/** @param {number[][]} from @param {number[][]} to @param {number} mix */
const blendAll = (from, to, mix) => from.map((point, index) => blend(point, to[index], mix));

/** @param {Surface} surface @param {number[][][]} rows In pixels. */
function drawMesh(surface, rows) {
  const columns = rows[0].map((_, i) => rows.map((row) => row[i]));
  for (const [ink, lines] of Object.entries({ positive: rows, negative: columns })) {
    for (let index = 0; index < lines.length; index += MESH_STRIDE) {
      const isEdge = index === 0 || index === lines.length - 1;
      surface.trace(lines[index]);
      surface.stroke(ink, isEdge ? 0.15 : 0.08, [], isEdge ? 0.9 : 0.55);
    }
  }
}

/** @param {Json} axis @returns {number[]} */
const valuesOf = ({ min, max, points }) =>
  Array.from({ length: points }, (_, i) => min + ((max - min) * i) / (points - 1));

class HiddenSpace extends Chart {
  /** @override */
  needs = { frame: ["predicted"] };
  #glide = new Glide(1800, () => this.refresh());
  /** Its scales, as a plane has them. @type {Scale | null} */
  x = null;
  y = this.x;

  /** @override */
  build() {
    super.build();
    const plane = /** @type {Plane | null} */ (this.scene.root.querySelector("sx-plane"));
    plane?.decorations.add(({ timeline, points }) => {
      const [across, up] = timeline.run.study?.axes?.map(valuesOf) ?? [];
      const rowAt = (/** @type {number} */ y) =>
        across.map((/** @type {number} */ x) => [plane.x.pixel(x), plane.y.pixel(y)]);
      if (!up) return;
      drawMesh(plane.surface, up.map(rowAt));
      drawPoints(plane.surface, points, shownRows(points, true), plane.place, plane.radius);
    });
  }

  /** @override @param {Shot} shot */
  paint(shot) {
    const { before, after, mix, points } = shot;
    const { view, focus } = this.scene;
    const [from, to] = [before, after].map((each) => workingOf(each).hidden);
    const [moved] = this.#glide.towards([Number(view.moved ?? true)]);
    const names = moved > 0.5 ? this.option("units", []) : points.inputs;
    /** @type {Pair[]} */
    const bounds = view.bounds ?? points.bounds;
    const [across, up] = bounds.map(([min, max], axis) => ({ name: names[axis], min, max }));
    const { surface, box, x, y, place } = new Panel(this.surface, across, up, { square: true });
    [this.x, this.y] = [x, y];
    this.describe(`The cases, by ${across.name} and ${up.name}`);
    if (view.line !== false) {
      const edge = inPixels(blendLines(from.lines[0], to.lines[0], mix), x, y);
      drawSides(surface, box, edge);
      surface.trace(cut(edge, box).ends);
      surface.stroke("ink", 0.22);
    }
    /** @type {(row: number[][], j: number) => Pair[]} */
    const bent = (row, j) => blendAll(row, to.mesh[j], mix).map(place);
    if (to.mesh) drawMesh(surface, from.mesh.map(bent));
    const places = blendAll(points.x, blendAll(from.points, to.points, mix), moved).map(place);
    this.drawCases(shot, places, 0.026 * box.width);
    this.#nameCases(box, points.x, places, focus.row);
  }

  /** Names that would collide are stacked. @param {Box} box @param {number[][]} cases @param {Pair[]} places @param {number | undefined} lit */
  #nameCases(box, cases, places, lit) {
    const { surface } = this;
    const { em } = surface;
    /** @type {Pair[]} */
    const taken = [...places];
    for (const [row, [x, y]] of places.entries()) {
      const away = y > box.top + box.height / 2 ? 1 : -1;
      let up = y + away * (0.05 * box.width + 0.6 * em);
      while (taken.some(([u, v]) => Math.abs(u - x) < 3 * em && Math.abs(v - up) < 1.1 * em)) up += away * 0.1 * em;
      taken.push([x, up]);
      const name = `(${cases[row].map((value) => short(value)).join(", ")})`;
      surface.label(name, x, up, { ink: row === lit ? "accent" : "ink", halo: true });
    }
  }
}

customElements.define("sx-hidden-space", HiddenSpace);
