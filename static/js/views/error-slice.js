// A true slice of the error surface, through the weights that the run has reached. Nothing is trained for it.

import { stream } from "../api.js";
import { Enquiry } from "../run/enquiry.js";
import { WeightMap } from "./weight-map.js";

/** @import { Json, Shot } from "../types.js" */

class ErrorSlice extends WeightMap {
  /** Where the run stood when the slice on screen was asked for. @type {number[]} */
  #through = [];
  #enquiry = new Enquiry(this, (request, signal) => this.#fetch(request, signal), { patient: true });

  /** @override @param {Shot} shot */
  draw({ model, frame: { weights } }) {
    const { data, study } = this.scene.settings;
    // The window is the start map's own, until the run leaves it.
    const point = this.varied(weights);
    const centre = point.some((weight) => Math.abs(weight) > study?.reach) ? point : [0, 0];
    this.#enquiry.follow({ data, model: { ...model, weights }, vary: this.vary(centre) });
    this.paint(this.#through);
  }

  /** @param {Json} request @param {AbortSignal} signal */
  async #fetch(request, signal) {
    try {
      const { result, done } = await stream("studies/error-surface", request, signal, () => {});
      this.heights = { axes: result.axes, values: result.objectives.flat(), range: result.range, done };
      this.#through = this.varied(request.model.weights);
    } catch (error) {
      this.heights = null;
      throw error;
    }
  }
}

customElements.define("sx-error-slice", ErrorSlice);
