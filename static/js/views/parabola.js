// The error of the case presented, against its activation: the parabola, its tangent, and the step taken.

import { drawArrow } from "../draw/lines.js";
import { classColour } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { short } from "../format.js";
import { workingOf } from "../run/worked.js";
import { Chart } from "./chart.js";
import { eased } from "./plane.js";

/** @import { Pair, Shot } from "../types.js" */

/** @typedef {{target: number, before: Pair, after: Pair, slope: number, curve: Pair[]}} Slide */

/** The point of a polyline that is above `across`. @param {Pair[]} curve @param {number} across @returns {Pair} */
function onCurve(curve, across) {
  const next = curve.findIndex(([x], index) => index && (x >= across || index === curve.length - 1));
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return [across, y0 + ((y1 - y0) * (across - x0)) / (x1 - x0)];
}

class Parabola extends Chart {
  /** @override @param {Shot} shot */
  paint({ frame, timeline, after, mix }) {
    // Before the first step, it shows the case that is about to be presented.
    /** @type {Slide | undefined} */
    const slide = workingOf(frame.case ? frame : timeline.frameAt(1)).slide;
    const progress = !frame.case ? 0 : frame === after ? eased(mix) : 1;
    if (!slide) return;
    const { curve, target } = slide;
    const [[first, top], [last]] = [curve[0], curve[curve.length - 1]];
    const margin = 0.06 * (last - first);
    const across = { name: "activation a", min: first - margin, max: last + margin };
    const { surface } = this;
    // The step's arrow is drawn in the foot.
    const panel = new Panel(surface, across, { name: "error ½(t − a)²", min: 0, max: 1.1 * top }, { foot: 0.15 });
    this.describe(`The error against the activation, for a target of ${short(target)}`);
    surface.trace(curve.map(panel.place));
    surface.stroke(classColour(Number(target > 0)), 0.22);
    surface.trace([0, top].map((error) => panel.place([target, error])));
    surface.stroke("muted", 0.08, [0.3, 0.35]);
    surface.label(`t = ${short(target)}`, ...panel.place([target, 1.03 * top]), { ink: "ink", halo: true });
    panel.within(() => this.#drawTangent(panel, slide, (last - first) / 5));
    this.#drawStep(panel, slide, progress);
  }

  /** @param {Panel} panel @param {Slide} slide @param {number} reach */
  #drawTangent(panel, { before: [activation, error], slope }, reach) {
    const { surface } = this;
    panel.tangent([activation, error], slope, reach, "wrong", 0.16);
    const [x, y] = panel.place([activation, error]);
    surface.circle(x, y, 0.4 * surface.em);
    surface.fill("surface");
    surface.stroke("ink", 0.12);
    const align = slope > 0 ? "right" : "left";
    const place = /** @type {Pair} */ ([x + (slope > 0 ? -1 : 1) * surface.em, y - 0.9 * surface.em]);
    surface.label(`slope ${short(slope, 4)}`, ...place, { align, ink: "wrong", halo: true });
  }

  /** @param {Panel} panel @param {Slide} slide @param {number} progress */
  #drawStep(panel, { before, after, curve }, progress) {
    const { surface, box, y } = panel;
    const [start] = panel.place(before);
    const ball = panel.place(onCurve(curve, before[0] + progress * (after[0] - before[0])));
    const floor = (y.pixel(0) + box.top + box.height) / 2;
    const length = Math.abs(ball[0] - start) / surface.em;
    for (const [across, up] of progress ? [panel.place(before), ball] : []) {
      surface.trace([up, floor].map((end) => [across, end]));
      surface.stroke("accent", 0.08, [0.2, 0.25]);
    }
    if (length > 0.9) drawArrow(surface, [start, floor], [Math.sign(ball[0] - start), 0], length, "accent");
    panel.dot(ball, 0.55, "accent");
  }
}

customElements.define("sx-parabola", Parabola);
