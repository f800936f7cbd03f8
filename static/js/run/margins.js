// The timelines of the lesson on support vector machines.

import { Computed } from "./computed.js";
import { Solved } from "./solved.js";
import { sources } from "./timeline.js";

/** @import { Json } from "../types.js" */

/** The most rows of a Gram matrix that a scene has room for. */
const GRAM_ROWS = 5;

/** A unit's line and its margin. @param {Computed} timeline @param {Json} model */
async function measured(timeline, model) {
  const [{ data }, { weights }] = [timeline.run, model];
  const [clearance, { frames }] = await Promise.all([
    timeline.send("margin", { data, model }),
    timeline.send("frames", { data, model, weights: [weights], include: ["lines"] }),
  ]);
  return { ...frames[0], weights, clearance };
}

/** A line placed by hand, beside the widest margin that there is. */
class ByHand extends Computed {
  /** @override */
  async answer() {
    const { data, model, study } = this.run;
    const [line, widest] = await Promise.all([measured(this, model), this.send("fit", { data, model: study?.widest })]);
    return { ...line, widest: widest.status === "converged" ? widest.model.margin : null };
  }
}

/** An SVM with each point's score, and the Gram matrix. */
class Tabulated extends Solved {
  /** @override */
  async answer() {
    const frame = await super.answer();
    const [{ data }, { model }] = [this.run, this];
    const [gram, { outputs }] = await Promise.all([
      this.send("gram", { data, model, most: GRAM_ROWS }),
      this.send("predict", { model, x: model.rows }),
    ]);
    return { ...frame, gram, outputs };
  }
}

class OnTheDual extends Solved {
  /** @override */
  async answer() {
    const frame = await super.answer();
    return { ...frame, surface: await this.send("dual-surface", { data: this.run.data, model: this.model }) };
  }
}

/** A perceptron with its mistakes, or an SVM. */
class Tallied extends Solved {
  /** @override */
  async answer() {
    const { data, model, method } = this.run;
    if (model.kind !== "unit") return super.answer();
    const { counts, total, ...outcome } = await this.send("mistakes", { data, model, method });
    Object.assign(this, outcome);
    return { ...(await measured(this, this.model)), counts, total };
  }
}

sources.set("line-by-hand", ByHand).set("svm-tables", Tabulated).set("dual-surface", OnTheDual).set("tallies", Tallied);
