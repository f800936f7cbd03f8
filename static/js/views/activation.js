// One activation function above its derivative, with a tangent at the net input `study.at`. Dragging moves that.
//
// `name` says which function.

import { Computed } from "../run/computed.js";
import { sources } from "../run/timeline.js";
import { CanvasChart } from "./canvas-chart.js";

/** @import { Scale } from "../draw/axes.js" */

class Activations extends Computed {
  /** It has no data to load. @override */
  async open() {
    this.hold([await this.ask("activations", { data: undefined, model: undefined })]);
  }
}

sources.set("activations", Activations);

class Activation extends CanvasChart {
  /** @type {Scale | undefined} */
  #x;

  /** @override */
  build() {
    super.build();
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.addEventListener(type, (event) => {
        if (!event.buttons || !this.#x) return;
        const at = Math.max(this.#x.min, Math.min(this.#x.max, this.#x.value(this.surface.locate(event)[0])));
        this.scene.change({ "study.at": Number(at.toFixed(1)) });
      });
    }
  }

  /** @override @type {CanvasChart["paint"]} */
  paint({ frame, timeline }) {
    const { surface } = this;
    const { min, max, at, beta } = timeline.run.study ?? {};
    const { outputs, slopes, output, slope } = frame.curves[this.getAttribute("name") ?? ""];
    const across = { name: "net input a", min, max };
    const upper = this.axes(across, { name: "output y", min: -1.15, max: 1.15 }, 0, 0.58);
    const top = Math.max(1, Math.ceil(beta));
    const lower = this.axes(across, { name: "slope", min: -0.08 * top, max: 1.08 * top }, 0.58, 1);
    this.#x = upper.x;
    /** @type {(place: typeof upper.place, values: number[]) => number[][]} */
    const curve = (place, values) => values.map((value, index) => place(frame.nets[index], value));
    surface.trace(curve(upper.place, outputs)).stroke("ink", 0.22);
    surface.trace(curve(lower.place, slopes)).stroke("wrong", 0.22);
    surface.within(upper.box, () =>
      surface.trace([-1.5, 1.5].map((run) => upper.place(at + run, output + run * slope))).stroke("wrong", 0.16),
    );
    this.dot(upper.place(at, output), 0.45, "accent");
    this.dot(lower.place(at, slope), 0.45, "accent");
  }
}

customElements.define("sx-activation", Activation);
