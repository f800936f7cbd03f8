// The timelines of the lesson on basis functions.

import { Computed } from "./computed.js";
import { Solved } from "./solved.js";
import { sources } from "./timeline.js";

class Interpolated extends Computed {
  /** @override */
  async answer() {
    // A frame's weights would be taken for the model's.
    const { weights: _, ...curve } = await this.send("interpolate", { data: this.run.data, ...this.run.study });
    return curve;
  }

  /** The nearest thing that can be trained: an RBF network with a centre on each point. @override */
  settingsAt() {
    const { data, model, study } = this.run;
    const centres = data.x.map((/** @type {number} */ x) => [x]);
    return { model: { ...model, centres, width: study?.width }, method: {} };
  }
}

/** A fitted model, and what it makes of the point `study.probe`. */
class Probed extends Solved {
  /** @override */
  async answer() {
    const frame = await super.answer();
    const { outputs } = await this.send("predict", { model: this.model, x: [this.run.study?.probe] });
    return { ...frame, probe: outputs[0] };
  }
}

class InCube extends Computed {
  /** @override */
  hasPoints = false;

  /** @override */
  answer() {
    return this.send("cube", this.run.study ?? {});
  }
}

sources.set("interpolation", Interpolated).set("probed", Probed).set("cube", InCube);
