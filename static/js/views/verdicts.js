// Each case's activation under the weights being learnt, against its weighted sum under the true weights.
// The verdicts agree when every point is on its own side of zero, whether or not the points form a line.

import { legendOf } from "../draw/legend.js";
import { drawSides } from "../draw/lines.js";
import { Panel } from "../draw/panel.js";
import { same } from "../paths.js";
import { blend } from "../run/timeline.js";
import { layersOf, workingOf } from "../run/worked.js";
import { Chart } from "./chart.js";

/** @import { Frame, Pair, Shot } from "../types.js" */

/** @param {Frame} frame */
const activationsOf = (frame) => layersOf(frame)[0].activations.flat();

class Verdicts extends Chart {
  /** @override */
  needs = { frame: ["predicted"] };
  #reach = 1;

  /** @override */
  build() {
    super.build();
    this.describe("Each student’s activation against their true course mark");
    this.append(this.legend);
  }

  /** @override @param {Shot} shot */
  paint(shot) {
    const { timeline, frame, before, after, mix, points } = shot;
    if (this.changed("run", timeline)) {
      this.#reach = 1.1 * Math.max(...timeline.frames.map((each) => Math.max(...activationsOf(each).map(Math.abs))));
      this.legend.replaceChildren(...legendOf(points, false));
    }
    /** @type {number[]} */
    const marks = workingOf(frame).reference[0].sums.map((/** @type {number[]} */ [sum]) => 100 * sum);
    const across = { name: "true course mark, %", min: Math.min(...marks) - 4, max: Math.max(...marks) + 4 };
    const reach = this.#reach || 1;
    const panel = new Panel(this.surface, across, { name: "the unit’s activation a", min: -reach, max: reach });
    this.#drawSides(shot, panel);
    const activations = blend(activationsOf(before), activationsOf(after), mix);
    const places = panel.places(marks, activations);
    const radius = 0.014 * panel.box.height;
    this.drawCases(shot, places, radius);
    this.#nameTwins(shot, places);
    if (!frame.case || this.scene.player.atEnd) return;
    this.surface.circle(...places[frame.case.row], 2.8 * radius);
    this.surface.stroke("accent", 0.2);
  }

  /** Equal cases of opposite classes hide one another, so they are pointed out. @param {Shot} shot @param {Pair[]} places */
  #nameTwins({ points: { x, labels } }, places) {
    const { surface } = this;
    const twin = x.findIndex((marks, row) => x.some((other, i) => labels?.[i] !== labels?.[row] && same(marks, other)));
    if (twin < 0) return;
    const [across, up] = places[twin];
    const along = (/** @type {number} */ ems) => [across + 0.6 * ems * surface.em, up + 0.8 * ems * surface.em];
    surface.trace([along(1.1), along(5)]);
    surface.stroke("ink", 0.1);
    const [left, top] = along(5.7);
    surface.label("the twins", left, top, { align: "left", ink: "ink" });
  }

  /** @param {Shot} shot @param {Panel} panel */
  #drawSides({ points, timeline }, panel) {
    const { surface, box } = panel;
    const { em } = surface;
    const [right, bottom] = [box.left + box.width, box.top + box.height];
    drawSides(surface, box, [panel.y.pixel(0), 0, -1]);
    const [no, yes] = points.classes ?? [];
    surface.label(`The unit says “${yes}”`, box.left + em, box.top + 1.3 * em, { align: "left", ink: "ink" });
    surface.label(`The unit says “${no}”`, right - em, bottom - 1.3 * em, { align: "right", ink: "ink" });
    panel.level(0, "ink", 0.18);
    panel.upright(100 * timeline.run.study?.reference.at(-1), "ink", 0.1, [0.4, 0.45], 0.6);
  }
}

customElements.define("sx-verdicts", Verdicts);
