// Marks on the scene's plane: an SVM's margins and support vectors, or an RBF network's centres.
// It takes no room, and does nothing for other models.
//
// `multipliers` writes each support vector's α beside it, `numbered` names the points, and `spokes` joins
// them to the origin.

import { html } from "../dom.js";
import { drawAxes } from "../draw/axes.js";
import { drawPoints, shownRows } from "../draw/points.js";
import { drawTags, planeOf, ring } from "../draw/rings.js";
import { fixed, symbol } from "../format.js";
import "../run/solved.js";
import { blend } from "../run/timeline.js";
import { View } from "./view.js";

/** @import { Json, Points, Shot } from "../types.js" */
/** @import { Plane } from "./plane.js" */

const MOST_RINGS = 1500;
const MOST_TAGS = 12;

/** @param {Shot} shot */
const hasNoMargin = ({ model, timeline, frame }) =>
  model.kind === "svm" && timeline.status === "diverged" && frame.step === timeline.head;

/** From the origin to the edge of a point's marker. @param {Plane} plane @param {number} row */
function drawSpoke({ surface, x, y, place, radius }, row) {
  const [origin, point] = [[x.pixel(0), y.pixel(0)], place(row)];
  const length = Math.hypot(point[0] - origin[0], point[1] - origin[1]);
  surface.trace([origin, blend(origin, point, Math.max(0, 1 - radius / length))]).stroke("muted", 0.12);
  surface.circle(origin[0], origin[1], 0.3 * surface.em);
  surface.fill("muted");
}

class KernelMarks extends View {
  /** @override */
  needs = { picture: ["machines"] };
  #key = html("span");

  /** @override */
  build() {
    this.hidden = true;
    const plane = planeOf(this);
    plane.decorations.add((shot) => {
      this.#explain(plane, shot.model.kind);
      plane.surface.within(plane.box, () => {
        if (shot.model.kind === "svm") this.#markMachines(plane, shot);
        if (shot.model.kind === "rbf") this.#markCentres(plane, shot.model);
      });
    });
  }

  /** @param {Plane} plane @param {string} kind */
  #explain(plane, kind) {
    const legend = plane.querySelector(".legend");
    const words = { svm: "support", rbf: "centre" }[kind];
    if (!words) return this.#key.remove();
    if (this.#key.dataset.kind !== kind) this.#key.replaceChildren(html("i", { class: `key of-${kind}` }), words);
    this.#key.dataset.kind = kind;
    if (this.#key.parentNode !== legend) legend?.append(this.#key);
  }

  /** @param {Plane} plane @param {Shot} shot */
  #markMachines(plane, shot) {
    const { picture, points } = shot;
    const { surface, x, y } = plane;
    const { grid, machines = [] } = /** @type {Json} */ (picture);
    if (hasNoMargin(shot)) return this.#wipe(plane, plane.draft ?? points);
    for (const edge of grid?.margins ?? []) {
      surface.trace(edge.points.map((/** @type {number[]} */ [across, up]) => [x.pixel(across), y.pixel(up)]));
      surface.stroke("ink", 0.1, [0.5, 0.4], machines.length > 1 ? 0.35 : 0.75);
    }
    // Once a point has been added or erased, the picture's rows are not those under the hand.
    if (plane.draft && plane.draft.x.length !== points.x.length) return;
    if (this.hasAttribute("spokes")) for (const row of points.x.keys()) drawSpoke(plane, row);
    /** @type {number[]} */
    const support = [...new Set(machines.flatMap((/** @type {Json} */ machine) => machine.support))];
    for (const row of support.slice(0, MOST_RINGS)) ring(plane, row, Math.max(0.55, Math.min(1, 40 / support.length)));
    if (machines.length === 1) this.#tagPoints(plane, points.x.length, machines[0]);
  }

  /** A solver that has given up leaves a boundary that means nothing. @param {Plane} plane @param {Points} points */
  #wipe({ surface, box, x, y, place, radius }, points) {
    surface.rectangle(box);
    surface.fill("surface");
    surface.stroke("rule", 2 / surface.em);
    drawAxes(surface, box, x, y);
    drawPoints(surface, points, shownRows(points, this.scene.view.test !== false), place, radius);
    const [middle, foot] = [box.left + box.width / 2, box.top + box.height - surface.em];
    surface.label("No margin exists", middle, foot, { ink: "wrong", halo: true });
  }

  /** @param {Plane} plane @param {number} count @param {Json} machine */
  #tagPoints(plane, count, { support, alpha }) {
    /** @type {[number, string][]} */
    const tags = [];
    if (this.hasAttribute("multipliers") && support.length <= MOST_TAGS)
      for (const [index, row] of support.entries()) tags.push([row, `α = ${fixed(alpha[index], 3)}`]);
    if (this.hasAttribute("numbered") && count <= MOST_TAGS)
      for (let row = 0; row < count; row++) tags.push([row, symbol(`x${row + 1}`)]);
    drawTags(plane, tags);
  }

  /** Each centre is a cross, in an outline one width away. @param {Plane} plane @param {Json} model */
  #markCentres({ surface, x, y, inputs, box }, { centres, width, scaling, features }) {
    const arm = 0.42 * surface.em;
    const isFlat = inputs.length < 2;
    for (const centre of centres) {
      const [across, up] = [
        x.pixel(centre[inputs[0]]),
        isFlat ? box.top + box.height - 2 * arm : y.pixel(centre[inputs[1]]),
      ];
      if (!features && !isFlat) {
        const [wide, tall] = [x, y].map(
          (scale, place) => (width * (scaling?.spread[inputs[place]] ?? 1) * scale.length) / (scale.max - scale.min),
        );
        surface.pen.beginPath();
        surface.pen.ellipse(across, up, wide, tall, 0, 0, 2 * Math.PI);
        surface.stroke("accent", 0.09, [0.35, 0.3], Math.max(0.2, Math.min(0.8, 8 / centres.length)));
      }
      surface.trace([
        [across - arm, up],
        [across + arm, up],
        [across, up],
        [across, up - arm],
        [across, up + arm],
      ]);
      surface.stroke("surface", 0.45);
      surface.stroke("accent", 0.22);
    }
  }
}

customElements.define("sx-kernel-marks", KernelMarks);
