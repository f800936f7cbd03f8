// Why a finished fit ended.

import { write } from "../dom.js";
import "../run/solved.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

class FitReason extends View {
  /** @override @param {Shot} shot */
  draw({ timeline }) {
    write(this, timeline.reason);
  }
}

customElements.define("sx-fit-reason", FitReason);
