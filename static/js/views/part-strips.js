// Which rows of the table went to each part, and how many of each class.

import { PART_NAMES } from "../format.js";
import "../run/solved.js";
import { Strips } from "./strips.js";

/** @import { Part, Shot } from "../types.js" */

class PartStrips extends Strips {
  /** @override @param {Shot} shot */
  draw({ points }) {
    if (!this.changed("points", points)) return;
    const { parts, classes, labels, x } = points;
    const values = x.map((_, row) => row + 1);
    const strips = Object.entries(parts).map(([part, rows]) => ({
      name: `${PART_NAMES[/** @type {Part} */ (part)]} ${rows.length}`,
      note: (classes ?? []).map((_, label) => rows.filter((row) => labels?.[row] === label).length).join(" + "),
      rows,
      values,
    }));
    this.drawStrips(points, strips, { range: [1, x.length], name: "row of the table" });
  }
}

customElements.define("sx-part-strips", PartStrips);
