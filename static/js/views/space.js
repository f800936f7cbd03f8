// A data set of three inputs in space, with the surfaces where the model's classes meet.
// All the spaces of a scene share one camera. `view.surfaces` set to false leaves the points alone.

import { post } from "../api.js";
import { html } from "../dom.js";
import { className } from "../draw/legend.js";
import { colour, markerIcon } from "../draw/palette.js";
import { classTrace, coordinates, Plot } from "../draw/plotly.js";
import { Enquiry } from "../run/enquiry.js";
import { View } from "./view.js";

/** @import { Json, Points, Shot } from "../types.js" */

/** @typedef {{between: number[], vertices: number[][], triangles: number[][]}} Mesh */

/** Points an axis. A surface in motion is coarser, so that it keeps up. */
const GRID_POINTS = { still: 50, moving: 24 };
/** For the surface between each pair of classes, in colours that the first classes do not have. */
const PAIR_INKS = ["class-7", "class-5", "class-4", "class-3", "class-8", "class-9"];

/** @param {Mesh} mesh */
const inkOf = ({ between: [first, second] }) => PAIR_INKS[((second * (second - 1)) / 2 + first) % PAIR_INKS.length];

/** @param {Mesh} mesh */
const meshTrace = (mesh) => ({
  type: "mesh3d",
  ...coordinates(mesh.vertices),
  ...Object.fromEntries([..."ijk"].map((key, corner) => [key, mesh.triangles.map((triangle) => triangle[corner])])),
  color: colour(inkOf(mesh)),
  opacity: 0.4,
  lighting: { ambient: 0.8, diffuse: 0.45, specular: 0.05 },
  hoverinfo: "skip",
});

/** @param {number[][]} points @param {string} ink @param {number} size */
const ringTrace = (points, ink, size) => ({
  type: "scatter3d",
  mode: "markers",
  ...coordinates(points),
  marker: { symbol: "circle-open", color: colour(ink), size },
  hoverinfo: "skip",
});

class Space extends View {
  /** @override */
  needs = { picture: ["predicted"] };
  plot = new Plot(this, this.option("eye", undefined));
  #legend = html("div", { class: "legend" });
  /** With the data that they were found for. @type {{surfaces: Mesh[], points?: Points}} */
  #found = { surfaces: [] };
  #enquiry = new Enquiry(this, (request, signal) => this.#fetch(request, signal), { patient: true });

  /** @override */
  build() {
    this.append(this.plot.element, this.#legend);
    this.plot.addEventListener("turn", () => {
      for (const view of this.scene.views) if (view instanceof Space && view !== this) view.plot.look(this.plot.camera);
    });
  }

  /** @param {Json} request @param {AbortSignal} signal */
  async #fetch(request, signal) {
    const { points } = this.scene.shot(this.getAttribute("run") ?? undefined);
    this.#found = { surfaces: (await post("class-surfaces", request, signal)).surfaces, points };
  }

  /** @override @param {Shot} shot */
  draw({ points, model, frame, picture }) {
    if (this.scene.player.mode === "jump") return;
    const isJudged = this.scene.view.surfaces !== false;
    const fineness = GRID_POINTS[this.scene.player.mode === "play" ? "moving" : "still"];
    const axes = points.bounds.map(([min, max], input) => ({ input, min, max, points: fineness }));
    if (isJudged) this.#enquiry.follow({ model: { ...model, weights: frame.weights }, axes });
    // Drawing in 3-D is slow, so the rest of the picture waits for the surfaces that go with it.
    const arrived = this.changed("surfaces", this.#found) && !!this.#found.points;
    if (!arrived && this.ariaBusy === "true") return;
    const predicted = (isJudged && picture.predicted) || [];
    const { cell } = this.scene.picked;
    const rows = predicted.map((_, row) => row);
    const wrong = rows.filter((row) => predicted[row] !== points.labels?.[row]);
    const picked = rows.filter((row) => predicted[row] === cell?.predicted && points.labels?.[row] === cell.actual);
    const ringed = this.differs("rings", [wrong, picked]);
    if (!this.changed("picture", points, this.#found, isJudged) && !ringed) return;
    const surfaces = isJudged && this.#found.points === points ? this.#found.surfaces : [];
    const { plot } = this;
    const at = (/** @type {number[]} */ chosen) => chosen.map((row) => points.x[row]);
    const members = (/** @type {number} */ label) => points.x.filter((_, row) => points.labels?.[row] === label);
    const traces = [
      ...(points.classes ?? []).map((_, label) => classTrace(members(label), label, 1.25 * plot.em)),
      ringTrace(at(wrong), "wrong", 0.62 * plot.em),
      ringTrace(at(picked), "ink", 0.85 * plot.em),
      ...surfaces.map(meshTrace),
    ];
    const label = `${points.x.length} cases by ${points.inputs.join(", ")}, with ${surfaces.length} class surfaces`;
    plot.draw(traces, { names: points.inputs, ranges: points.bounds, label });
    this.#writeLegend(points, surfaces, isJudged);
  }

  /** @param {Points} points @param {Mesh[]} surfaces @param {boolean} isJudged */
  #writeLegend({ classes }, surfaces, isJudged) {
    const names = (classes ?? []).map(className);
    const sheet = (/** @type {Mesh} */ mesh) =>
      html(
        "span",
        { class: "between" },
        html("i", { class: "key sheet", style: `color: var(--${inkOf(mesh)})` }),
        mesh.between.map((label) => names[label]).join("|"),
      );
    this.#legend.replaceChildren(
      ...names.map((name, label) => html("span", {}, markerIcon(label), name)),
      ...(isJudged ? [html("span", {}, html("i", { class: "key ringed" }), "wrong")] : []),
      ...surfaces.map(sheet),
    );
  }
}

customElements.define("sx-space", Space);
