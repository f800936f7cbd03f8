// Timelines of one case's backpropagation: `walk` has a step for each stage, and `deltas` stops once all are known.

import { Computed } from "./computed.js";
import { stagesBefore, stagesOf } from "./stages.js";
import { sources } from "./timeline.js";

class Walk extends Computed {
  /** @override */
  stepName = "Stage";

  /** @override */
  async begin() {
    const told = await this.ask("explain");
    const again = await this.ask("explain", { model: { ...this.run.model, weights: told.update.weights } });
    const stages = stagesOf(told);
    const frames = stages.slice(0, -1).map((stage, step) => {
      const isHidden = stage.layer !== undefined && stage.layer < told.layers.length - 1;
      return { told, stage, done: stages.slice(0, step + 1), line: stage.kind + (isHidden ? "-hidden" : "") };
    });
    const done = stagesBefore(again, "delta");
    this.hold([...frames, { told: again, stage: stages.at(-1), done, line: "again", earlierLoss: told.loss }]);
  }
}

class Deltas extends Computed {
  /** @override */
  async answer() {
    const told = await this.ask("explain");
    const done = stagesBefore(told, "update");
    return { told, done, stage: done.at(-1) };
  }
}

sources.set("walk", Walk);
sources.set("deltas", Deltas);
