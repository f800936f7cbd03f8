// One activation function above its derivative, with a tangent at the net input `study.at`. Dragging moves that.
//
// `name` says which function.

import { Panel } from "../draw/panel.js";
import { Computed } from "../run/computed.js";
import { sources } from "../run/timeline.js";
import { Chart } from "./chart.js";

/** @import { Scale } from "../draw/axes.js" */

class Activations extends Computed {
  /** @override */
  hasPoints = false;

  /** @override */
  answer() {
    return this.send("activations", this.run.study ?? {});
  }
}

sources.set("activations", Activations);

class Activation extends Chart {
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

  /** @override @type {Chart["paint"]} */
  paint({ frame, timeline }) {
    const { surface } = this;
    const { min, max, at, beta } = timeline.run.study ?? {};
    const { outputs, slopes, output, slope } = frame.curves[this.getAttribute("name") ?? ""];
    const across = { name: "net input a", min, max };
    const upper = new Panel(
      surface,
      { ...across, name: "" },
      { name: "output y", min: -1.15, max: 1.15 },
      { band: [0, 0.56] },
    );
    const top = Math.max(1, Math.ceil(beta));
    const lower = new Panel(
      surface,
      across,
      { name: "slope", min: 0, max: 1.08 * top },
      { band: [0.56, 1], foot: 0.07 },
    );
    this.#x = upper.x;
    upper.line(frame.nets, outputs, "ink", 0.22);
    lower.line(frame.nets, slopes, "wrong", 0.22);
    upper.tangent([at, output], slope, 1.5, "wrong", 0.16);
    upper.dot(upper.place([at, output]), 0.45, "accent");
    lower.dot(lower.place([at, slope]), 0.45, "accent");
  }
}

customElements.define("sx-activation", Activation);
