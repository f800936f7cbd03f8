// The timelines of the lesson on basis functions.

import { Solved, Still } from "./still.js";
import { sources } from "./timeline.js";

class Interpolated extends Still {
  /** @override */
  answer() {
    return this.ask("interpolate", { data: this.run.data, ...this.run.study });
  }
}

/** A fitted model, and what it makes of the point `study.probe`. */
class Probed extends Solved {
  /** @override */
  async answer() {
    const frame = await super.answer();
    const { outputs } = await this.ask("predict", { model: this.model, x: [this.run.study?.probe] });
    return { ...frame, probe: outputs[0] };
  }
}

class InCube extends Still {
  /** It has no data set to load. @override */
  open() {
    return this.begin();
  }

  /** @override */
  answer() {
    return this.ask("cube", this.run.study ?? {});
  }
}

sources.set("interpolation", Interpolated).set("probed", Probed).set("cube", InCube);
