// The path of gradient descent across the contours of the error, over two weights. `names` is a JSON list of both.

import { Panel } from "../draw/panel.js";
import { Computed } from "../run/computed.js";
import { blend, sources } from "../run/timeline.js";
import { Chart } from "./chart.js";

/** @import { Json } from "../types.js" */

/** A step for each update. */
class Updates extends Computed {
  /** @override */
  stepName = "Update";

  /** @override */
  async begin() {
    const { updates, contours, diverged } = await this.ask("trail");
    const frames = updates.map((/** @type {Json} */ update, /** @type {number} */ count) => ({
      ...update,
      count,
      contours,
    }));
    this.hold(this.paced(frames), diverged);
  }

  /** @param {Json[]} frames */
  paced(frames) {
    return frames;
  }
}

/** A step for each case seen, so that runs with batches of different sizes keep time. */
class CasesSeen extends Updates {
  /** @override */
  stepName = "Case";

  /** @override @param {Json[]} frames */
  paced(frames) {
    return frames.flatMap((frame, index) => {
      const until = frames[index + 1]?.cases_seen ?? frame.cases_seen + 1;
      return Array(until - frame.cases_seen).fill(frame);
    });
  }
}

sources.set("trail", Updates);
sources.set("trail-by-case", CasesSeen);

class Trail extends Chart {
  /** @override @type {Chart["paint"]} */
  paint({ timeline, before, after, mix }) {
    const { surface } = this;
    const [across, up] = this.option("names", []).map((/** @type {string} */ name, /** @type {number} */ axis) => ({
      ...timeline.run.study?.vary[axis],
      name,
    }));
    const panel = new Panel(surface, across, up);
    const head = panel.place(blend(before.at, after.at, mix));
    const path = [...timeline.framesUpTo(before.step).map((/** @type {Json} */ { at }) => panel.place(at)), head];
    panel.within(() => {
      for (const [level, { lines }] of after.contours.entries()) {
        for (const line of lines) {
          surface.trace(line.map(panel.place)).stroke("positive", 0.1, [], 0.9 - (0.6 * level) / after.contours.length);
          if (level === 0) surface.fill("positive", 0.25);
        }
      }
      surface.trace(path).stroke("accent", 0.16);
      panel.specks(path, 0.2, "accent");
      panel.dot(head, 0.55, "accent");
    });
    const [x, y] = path[0];
    const isHigh = y < panel.box.top + panel.box.height / 2;
    const [right, down] = isHigh ? [2, 0] : [0, 1.3];
    surface.label("start", x + right * surface.em, y + down * surface.em, { ink: "ink", halo: true });
  }
}

customElements.define("sx-trail", Trail);
