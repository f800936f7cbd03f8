// Marks the point `study.probe` on the plane of its run, and lets it be moved.

import { Grips, tidy } from "../draw/grips.js";
import { planeOf } from "../draw/rings.js";
import "../run/bases.js";
import { View } from "./view.js";

class Probe extends View {
  /** @override */
  build() {
    this.hidden = true;
    const plane = planeOf(this);
    const { surface } = plane;
    const grips = new Grips(surface, "Probe", (_, [across, up]) =>
      this.scene.change({ "study.probe": [tidy(plane.x, across), tidy(plane.y, up)] }),
    );
    plane.decorations.add(({ timeline }) => {
      const [across, up] = timeline.run.study?.probe ?? [];
      grips.put([[plane.x.pixel(across), plane.y.pixel(up)]]);
      surface.circle(...grips.places[0], 0.8 * surface.em);
      surface.fill("surface");
      surface.stroke("ink", 0.18);
      surface.label("P", ...grips.places[0], { ink: "ink" });
    });
  }
}

customElements.define("sx-probe", Probe);
