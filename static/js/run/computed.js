// A timeline whose frames all come from a request or two, made when it opens.

import { post } from "../api.js";
import { Timeline } from "./timeline.js";

/** @import { Json } from "../types.js" */

export class Computed extends Timeline {
  /** @override */
  isShort = true;
  /** @override */
  status = "done";

  /** Sends the run's data and model, with the fields of its `study`. @param {string} route @param {Json} [fields] */
  ask(route, fields) {
    const { data, model, study } = this.run;
    return post(route, { data, model, ...study, ...fields }, this.aborter.signal);
  }

  /** @param {Json[]} contents One for each step. */
  hold(contents, diverged = false) {
    if (diverged) Object.assign(this, { status: "diverged", reason: "Each step overshoots further. Lower the rate." });
    this.frames = contents.map((content, step) => ({ weights: this.run.model.weights ?? [], ...content, step }));
  }
}
