// A timeline whose steps are the fits along a decay path. They are computed from high decay to low, and
// shown from low to high, so that playing smooths the boundary.

import { stream } from "../api.js";
import { sources, Timeline } from "./timeline.js";

/** @import { Json } from "../types.js" */

class DecayPath extends Timeline {
  /** @override */
  stepName = "Decay";
  /** @override */
  isShort = true;
  /** @override */
  status = "converged";
  /** @type {Json} */
  #model = {};

  /** @override */
  async begin() {
    const { data, model, method, study } = this.run;
    const request = { data, model, method, ...study, include: this.include };
    await stream("studies/decay-path", request, this.aborter.signal, ({ frame, decay, done, total, model: fitted }) => {
      if (frame) this.frames[total - done] = { ...frame, step: total - done, decay };
      this.#model = fitted ?? this.#model;
    });
  }

  /** @override @param {number} step */
  settingsAt(step) {
    return { model: { ...this.#model, decay: this.frameAt(step).decay }, method: this.run.method ?? {} };
  }
}

sources.set("decay-path", DecayPath);
