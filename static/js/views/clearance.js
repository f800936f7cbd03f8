// The empty band on either side of a unit's line, on the scene's plane.
//
// With `movable`, two grips move the line. If the frame has a perceptron's mistakes, they are written at their points.

import { Grips } from "../draw/grips.js";
import { cut, inPixels } from "../draw/lines.js";
import { drawTags, planeOf, ring } from "../draw/rings.js";
import "../run/margins.js";
import { blend } from "../run/timeline.js";
import { View } from "./view.js";

/** @import { Json, Pair } from "../types.js" */
/** @import { Plane } from "./plane.js" */

class Clearance extends View {
  /** @override */
  build() {
    this.hidden = true;
    const plane = planeOf(this);
    /** @type {Grips | null} */
    const grips = this.hasAttribute("movable")
      ? new Grips(plane.surface, "Grip", () => this.#passThrough(plane, grips?.places ?? []))
      : null;
    plane.decorations.add(({ frame }) => {
      plane.surface.within(plane.box, () => this.#mark(plane, frame));
      if (grips) this.#drawGrips(plane, grips, frame);
    });
    plane.addEventListener("lostpointercapture", () => plane.refresh());
  }

  /** @param {Plane} plane @param {Json} frame */
  #mark(plane, { lines: [line], clearance: { margin, nearest }, counts }) {
    const { surface, box, x, y } = plane;
    if (margin) {
      const reach = margin * Math.hypot(...line.coefficients);
      const sides = [-reach, reach].map((by) => cut(inPixels({ ...line, constant: line.constant + by }, x, y), box));
      surface.trace(sides[0].firing).pen.closePath();
      for (const [index, corner] of sides[1].firing.entries()) surface.pen[index ? "lineTo" : "moveTo"](...corner);
      surface.pen.save();
      surface.pen.clip("evenodd");
      surface.rectangle(box);
      surface.fill("accent", 0.16);
      surface.pen.restore();
      for (const { ends } of sides) surface.trace(ends).stroke("ink", 0.1, [0.5, 0.4], 0.75);
    }
    if (!counts) for (const row of nearest) ring(plane, row);
    else if (!plane.draft || plane.draft.x.length === counts.length) {
      const rows = [...counts.keys()].filter((row) => counts[row]);
      for (const row of rows) ring(plane, row);
      drawTags(
        plane,
        rows.map((row) => [row, `${counts[row]}×`]),
      );
    }
  }

  /** @param {Plane} plane @param {Grips} grips @param {Json} frame */
  #drawGrips({ surface, box, x, y }, grips, { lines: [line] }) {
    const { ends } = cut(inPixels(line, x, y), box);
    if (!grips.held) {
      const places =
        ends.length === 2 ? [0.12, 0.88].map((mix) => /** @type {Pair} */ (blend(ends[0], ends[1], mix))) : [];
      // The first grip is the one from which the firing side lies to the left.
      const [a, b] = line.coefficients;
      const isBackwards = places.length && b * (places[1][0] - places[0][0]) + a * (places[1][1] - places[0][1]) < 0;
      grips.put(isBackwards ? places.reverse() : places);
    }
    for (const place of grips.places) {
      surface.circle(...place, 0.6 * surface.em);
      surface.fill("surface");
      surface.stroke("ink", 0.2);
    }
  }

  /** @param {Plane} plane @param {Pair[]} places */
  #passThrough({ x, y }, places) {
    const [[x0, y0], [x1, y1]] = places.map(([across, up]) => [x.value(across), y.value(up)]);
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (!length) return;
    const [a, b] = [(y0 - y1) / length, (x1 - x0) / length];
    this.scene.change({ "model.weights": [a, b, a * x0 + b * y0].map((weight) => Number(weight.toFixed(3))) });
  }
}

customElements.define("sx-clearance", Clearance);
