// A timeline of one frame: the finished fit, with the weights that early stopping restored.

import { Computed } from "./computed.js";
import { sources } from "./timeline.js";

/** @import { Json } from "../types.js" */

class Fitted extends Computed {
  /** @type {{model: Json, method: Json}} */
  #settings = { model: {}, method: {} };

  /** @override */
  async begin() {
    const { model, method, frame, reason } = await this.ask("fit", { method: this.run.method, include: this.include });
    this.#settings = { model, method };
    this.reason = reason;
    this.hold([{ ...frame, weights: model.weights }]);
  }

  /** @override */
  settingsAt() {
    return this.#settings;
  }
}

sources.set("fitted", Fitted);
