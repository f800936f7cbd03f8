// Timelines for series and autoencoders that are whole when they open, so that nothing trains on screen.

import { stream } from "../api.js";
import { Computed } from "./computed.js";
import { sources } from "./timeline.js";

/** @import { Json } from "../types.js" */

/** How many values of a series the window slides along. */
export const ELEMENTS = 20;

/** Each frame may hold a fitted `model` of its own. */
class ReadyMade extends Computed {
  /** @override */
  hasPoints = false;

  /** @override @param {number} step */
  settingsAt(step) {
    const { model = this.run.model } = /** @type {Json} */ (this.frameAt(step));
    return { model, method: this.run.method ?? {} };
  }
}

/** @param {Json} fit */
const frameOf = ({ model, scores }) => ({ model, weights: model.weights, scores });

/** A step for each place of the window. */
class Windows extends ReadyMade {
  /** @override */
  stepName = "Shift";

  /** @override */
  async begin() {
    const series = await this.ask("series", { model: undefined });
    this.hold(Array.from({ length: Math.max(1, ELEMENTS - series.times[0]) }, () => ({ series })));
  }
}

/** The series averaged over the chosen period, and over a year, which its swing and rise are measured by. */
class Seasons extends ReadyMade {
  /** @override */
  async answer() {
    const [series, year] = await Promise.all([
      this.ask("series", { model: undefined }),
      this.ask("series", { model: undefined, period: 12 }),
    ]);
    return { series, year };
  }
}

/** The end of the run alone. */
class Trained extends ReadyMade {
  /** @override */
  async answer() {
    return frameOf(await this.ask("fit", { method: this.run.method }));
  }
}

/** A fresh fit for each decay. Along a decay path, the hidden units that high decay silences would stay silent. */
class Decays extends ReadyMade {
  /** @override */
  stepName = "Decay";

  /** @override */
  async begin() {
    const { data, model, method, study: { low, high, points } = {} } = this.run;
    const fitAt = async (/** @type {number} */ decay) => {
      const fit = await this.send("fit", { data, model: { ...model, decay }, method });
      return { ...frameOf(fit), decay };
    };
    const decays = Array.from({ length: Math.min(points, 50) }, (_, i) => low * (high / low) ** (i / (points - 1)));
    this.hold(await Promise.all(decays.map(fitAt)));
  }
}

/** The fit whose decay does best on the validation part. */
class Validated extends ReadyMade {
  /** @override */
  async answer() {
    const { data, model, method, study } = this.run;
    const { result } = await stream("studies/sweep", { data, model, method, ...study }, this.aborter.signal, () => {});
    return frameOf(result);
  }
}

const KINDS = { windows: Windows, seasons: Seasons, trained: Trained, decays: Decays, validated: Validated };
for (const [name, kind] of Object.entries(KINDS)) sources.set(name, kind);
