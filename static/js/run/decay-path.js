// A timeline whose steps are the fits along a path from high decay to low.

import { stream } from "../api.js";
import { sources, Timeline } from "./timeline.js";

/** @import { Json } from "../types.js" */

class DecayPath extends Timeline {
  /** @override */
  stepName = "Decay";
  /** @override */
  isShort = true;
  /** @type {Json} */
  #model = {};
  #total = 0;
  #whole = Promise.resolve();

  /** @override */
  get end() {
    return this.#total - 1;
  }

  /** @override @returns {Promise<void>} */
  begin() {
    const { data, model, method, study } = this.run;
    const request = { data, model, method, ...study, include: this.include };
    return new Promise((begun, refused) => {
      this.#whole = stream("studies/decay-path", request, this.aborter.signal, (line) => {
        if (line.frame) this.frames[line.frame.step] = { ...line.frame, decay: line.decay };
        else this.status = "converged";
        this.#model = line.model ?? this.#model;
        this.#total = line.total;
        begun();
        this.changed();
      }).catch((error) => (this.frames.length ? this.changed(error) : refused(error)));
    });
  }

  /** @override @param {number} step */
  async reach(step) {
    if (step > this.head) await this.#whole;
  }

  /** @override @param {number} step */
  settingsAt(step) {
    return { model: { ...this.#model, decay: this.frameAt(step).decay }, method: this.run.method ?? {} };
  }
}

sources.set("decay-path", DecayPath);
