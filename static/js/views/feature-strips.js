// What the first layer sees: every feature of every case, on one axis.

import { short } from "../format.js";
import { FrameEnquiry } from "../run/enquiry.js";
import { Strips } from "./strips.js";

/** @import { Shot } from "../types.js" */

class FeatureStrips extends Strips {
  #features = new FrameEnquiry(this, "features");

  /** @override @param {Shot} shot */
  draw(shot) {
    const { points, timeline, model } = shot;
    // Features do not change as the run plays.
    const features = this.#features.about({ ...shot, frame: timeline.frames[0] });
    if (!features || !this.changed("features", features)) return;
    /** @type {number[][]} */
    const columns = features.values;
    const strips = columns.map((values, index) => ({
      name: features.names[index],
      note: `${short(Math.min(...values), 2)} to ${short(Math.max(...values), 2)}`,
      rows: [...values.keys()],
      values,
    }));
    const [low, high] = [Math.min(0, ...columns.flat()), Math.max(...columns.flat())];
    this.drawStrips(points, strips, { range: [low, high], name: model.scaling ? "scaled value" : "raw value" });
  }
}

customElements.define("sx-feature-strips", FeatureStrips);
