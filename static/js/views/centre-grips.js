// Lets the centres of an RBF network be moved on the scene's plane. The first move takes them over from k-means.

import { Grips, tidy } from "../draw/grips.js";
import { planeOf } from "../draw/rings.js";
import { View } from "./view.js";

/** @import { Pair } from "../types.js" */

class CentreGrips extends View {
  /** @override */
  build() {
    this.hidden = true;
    const plane = planeOf(this);
    const grips = new Grips(plane.surface, "Centre", (index, [across, up]) => {
      const centres = this.scene.shot().model.centres.with(index, [tidy(plane.x, across), tidy(plane.y, up)]);
      this.scene.change({ "model.centres": centres });
    });
    plane.decorations.add(({ model: { centres } }) =>
      grips.put(centres.map((/** @type {Pair} */ [across, up]) => [plane.x.pixel(across), plane.y.pixel(up)])),
    );
  }
}

customElements.define("sx-centre-grips", CentreGrips);
