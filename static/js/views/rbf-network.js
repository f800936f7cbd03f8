// An RBF network as a diagram: each hidden unit holds its bump, and only the edges to the outputs have weights.

import { Network } from "./network.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { Wire } from "../draw/wiring.js" */

class RbfNetwork extends Network {
  /** From the inputs to the bumps. @type {Wire[]} */
  #feeds = [];

  /** Shaded like tanh, a unit is blank where it is silent. @override @param {Shot} shot */
  draw(shot) {
    const model = { ...shot.model, kind: "mlp", hidden: [shot.model.centres.length], activation: "tanh" };
    super.draw({ ...shot, model });
  }

  /** @override @param {Json} model */
  connect(model) {
    super.connect(model);
    const [, bumps, outputs] = this.layers;
    const first = outputs[0].bias;
    this.#feeds = this.wires.filter(({ weight }) => weight < first);
    this.wires = this.wires.slice(this.#feeds.length).map((wire) => ({ ...wire, weight: wire.weight - first }));
    for (const node of [...bumps, ...outputs]) node.bias -= first;
  }

  /** @override @param {Shot} shot */
  drawNames(shot) {
    super.drawNames(shot);
    const { pen } = this.surface;
    pen.globalCompositeOperation = "destination-over";
    for (const wire of this.#feeds) {
      const [start, ...rest] = this.curveOf(wire);
      pen.beginPath();
      pen.moveTo(...start);
      pen.bezierCurveTo(...rest[0], ...rest[1], ...rest[2]);
      this.surface.stroke("faint", 0.07);
    }
    pen.globalCompositeOperation = "source-over";
  }
}

customElements.define("sx-rbf-network", RbfNetwork);
