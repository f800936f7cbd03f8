// A model trained to its end in one request, which is quick enough to follow a drag.

import { Computed } from "./computed.js";
import { sources } from "./timeline.js";

/** @import { Json } from "../types.js" */

export class Solved extends Computed {
  /** @type {Json} */
  model = {};

  /** @override @returns {Promise<Json>} */
  async answer() {
    const { data, model, method } = this.run;
    const fit = await this.send("fit", { data, model, method, include: [...this.include, "machines"] });
    Object.assign(this, { model: fit.model, status: fit.status, reason: fit.reason });
    return { ...fit.frame, weights: fit.model.weights };
  }

  /** @override */
  settingsAt() {
    // The data holds an SVM's rows already, and a link would lose a hard margin's null.
    const lighter = this.model.kind === "svm" && { ...this.run.model, classes: this.model.classes };
    return { model: lighter || this.model, method: this.run.method ?? {} };
  }
}

sources.set("solved", Solved);
