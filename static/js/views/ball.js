// A ball on the error curve of one weight, with its tangent and the hops that it has made.
//
// `weight` names the axis across, and `errors` is the range of the axis up, as JSON.

import { Panel } from "../draw/panel.js";
import { Computed } from "../run/computed.js";
import { blend, sources } from "../run/timeline.js";
import { Chart } from "./chart.js";

/** @import { Json } from "../types.js" */

class Rolling extends Computed {
  /** @override */
  async begin() {
    const { steps, diverged, ...curve } = await this.ask("error-curve");
    this.hold(
      steps.map((/** @type {Json} */ roll) => ({ ...roll, curve, rate: this.run.study?.rate })),
      diverged,
    );
  }
}

sources.set("error-curve", Rolling);

class Ball extends Chart {
  /** @override @type {Chart["paint"]} */
  paint({ timeline, before, after, mix }) {
    const { surface } = this;
    /** @type {Record<string, number[]>} */
    const { weights, objectives } = after.curve;
    const across = { name: this.getAttribute("weight") ?? "", min: weights[0], max: Math.max(...weights) };
    const [min, max] = this.option("errors", []);
    const panel = new Panel(surface, across, { name: "error E", min, max });
    const { box, place } = panel;
    const curve = panel.places(weights, objectives);
    const spot = (/** @type {Json} */ { weight, objective }) => place([weight, objective]);
    const ball = blend(spot(before), spot(after), mix);
    const hops = [...timeline.framesUpTo(before.step).map(spot), ball];
    panel.within(() => {
      surface.trace([place([across.min, min]), ...curve, place([across.max, min])]).fill("ink", 0.06);
      surface.trace(curve).stroke("ink", 0.2);
      surface.trace(hops).stroke("accent", 0.1, [0.3, 0.3]);
      panel.specks(hops, 0.25, "accent");
      if (mix === 1)
        panel.tangent([after.weight, after.objective], after.slope, (across.max - across.min) / 9, "wrong", 0.18);
      panel.dot(ball, 0.8, "accent");
    });
    const isOut = ball[0] < box.left || ball[0] > box.left + box.width || ball[1] < box.top;
    const warning = timeline.status === "diverged" ? "At this rate it diverges" : isOut && "The ball is out of view";
    if (warning) surface.label(warning, box.left + box.width / 2, box.top + surface.em, { ink: "wrong", halo: true });
  }
}

customElements.define("sx-ball", Ball);
