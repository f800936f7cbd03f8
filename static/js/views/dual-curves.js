// Curves that can follow an SVM's dual, which only frames with `machines` hold.

import { Curves } from "./curves.js";

class DualCurves extends Curves {
  /** @override */
  build() {
    super.build();
    this.needs = { frame: [...(this.needs.frame ?? []), "machines"] };
  }
}

customElements.define("sx-dual-curves", DualCurves);
