// A timeline whose frames all come from a request or two, made when it opens.
// One that shows an answer, and not the way to it, has a single frame and overrides only `answer`.

import { post } from "../api.js";
import { Timeline } from "./timeline.js";

/** @import { Json } from "../types.js" */

export class Computed extends Timeline {
  /** @override */
  isShort = true;
  /** @override */
  status = "done";

  /** @override */
  async begin() {
    this.hold([await this.answer()]);
  }

  /** What a single frame holds. @returns {Promise<Json>} */
  async answer() {
    return {};
  }

  /** @param {string} route @param {Json} body */
  send(route, body) {
    return post(route, body, this.aborter.signal);
  }

  /** Sends the run's data and model, with the fields of its `study`. @param {string} route @param {Json} [fields] */
  ask(route, fields) {
    const { data, model, study } = this.run;
    return this.send(route, { data, model, ...study, ...fields });
  }

  /** @param {Json[]} contents One for each step. */
  hold(contents, diverged = false) {
    if (diverged) Object.assign(this, { status: "diverged", reason: "Each step overshoots further. Lower the rate." });
    this.frames = contents.map((content, step) => ({ weights: this.run.model.weights, ...content, step }));
  }
}
