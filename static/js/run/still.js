// Timelines of a single frame, for scenes that show an answer and not the way to it.

import { post } from "../api.js";
import { sources, Timeline } from "./timeline.js";

/** @import { Json } from "../types.js" */

export class Still extends Timeline {
  /** @override */
  status = "converged";

  /** @override */
  async begin() {
    this.frames = [{ step: 0, weights: [], ...(await this.answer()) }];
  }

  /** What the frame holds. @returns {Promise<Json>} */
  async answer() {
    return {};
  }

  /** @param {string} route @param {Json} body */
  ask(route, body) {
    return post(route, body, this.aborter.signal);
  }
}

/** A model trained to its end in one request, which is quick enough to follow a drag. */
export class Solved extends Still {
  /** @type {Json} */
  model = {};

  /** @override @returns {Promise<Json>} */
  async answer() {
    const { data, model, method } = this.run;
    const fit = await this.ask("fit", { data, model, method, include: [...this.include, "machines"] });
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
