// A plane that shows one part of the data, under its error rate. `part` names it.
// With `sealed`, it shows nothing of the part but its size until `view.opened` is set.

import { assign, html, write } from "../dom.js";
import { PART_NAMES, percent } from "../format.js";
import { Plane } from "./plane.js";

/** @import { Part, Points, Shot } from "../types.js" */

class PartPlane extends Plane {
  /** @override */
  needs = { frame: ["scores"], picture: ["predicted"] };
  #part = /** @type {Part} */ (this.getAttribute("part"));
  #rate = html("b");
  #tally = html("span", { class: "aside tally" });
  /** @type {Points | null} */
  #own = null;

  /** @override */
  build() {
    super.build();
    this.prepend(html("p", { class: "caption" }, html("span", {}, PART_NAMES[this.#part]), this.#rate, this.#tally));
    if (this.hasAttribute("sealed"))
      this.surface.element.append(html("div", { class: "seal" }, html("b", {}, "Sealed")));
  }

  /** @override */
  isTraining() {
    return this.#part === "train";
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { points, frame } = shot;
    const rows = points.parts[this.#part] ?? [];
    const isClosed = this.hasAttribute("sealed") && !this.scene.view.opened;
    this.classList.toggle("closed", isClosed);
    // Its points are drawn solid, as training points are: here they have no others to be told from.
    if (this.changed("own", points, isClosed)) this.#own = { ...points, parts: { train: isClosed ? [] : rows } };
    const score = isClosed ? null : frame.scores?.[this.#part];
    for (const figure of [this.#rate, this.#tally]) assign(figure, { "data-answer": !!score && !this.isTraining() });
    write(this.#rate, score ? `${percent(1 - score.accuracy)} wrong` : "");
    write(this.#tally, score ? `${score.wrong} of ${rows.length}` : `${rows.length} points`);
    super.draw({ ...shot, points: this.#own ?? points });
  }
}

customElements.define("sx-part-plane", PartPlane);
