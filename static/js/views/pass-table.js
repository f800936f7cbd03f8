// The delta rule's passes so far: the weights after each, its error, and how many signs were right.

import { assign, html } from "../dom.js";
import { fixed, short, symbol } from "../format.js";
import { workingOf } from "../run/worked.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

/** As R prints them, which is what students compare with. */
const DIGITS = 7;

class PassTable extends View {
  /** @override */
  build() {
    assign(this, { class: "scroller", tabindex: 0, role: "region", "aria-label": "The result of each pass" });
    this.dataset.empty = "Each pass through the cases adds a row.";
  }

  /** @override @param {Shot} shot */
  draw({ timeline, frame, points }) {
    const passes = timeline.framesUpTo(frame.step).flatMap((each) => workingOf(each).pass ?? []);
    if (!this.changed("passes", timeline, passes.length)) return;
    const weights = points.inputs.map((_, index) => symbol(`x${index + 1}`).replace("x", "w"));
    const titles = ["Pass", ...weights, "θ", "error", "change", "right during", "right after"];
    const heads = titles.map((title) => html("th", { scope: "col" }, title));
    const stop = timeline.status === "converged" ? timeline.head : null;
    const rows = passes.map((pass, index) => rowOf(pass, index, points.parts.train?.length ?? 0, pass.step === stop));
    this.replaceChildren(html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)));
    this.scrollTop = 1e6;
  }
}

/** @param {Json} pass @param {number} index @param {number} cases @param {boolean} stops */
function rowOf({ weights, error, change, signs_right, right_after }, index, cases, stops) {
  const cell = (/** @type {string} */ text, isMet = false) =>
    html("td", { class: isMet && "met" }, isMet ? `✓ ${text}` : text);
  return html(
    "tr",
    {},
    cell(String(index + 1)),
    ...[...weights, error].map((value) => cell(short(value, DIGITS))),
    cell(change === null ? fixed(null) : `${fixed(100 * change)}%`, stops),
    ...[signs_right, right_after].map((right) => cell(`${right} of ${cases}`, right === cases)),
  );
}

customElements.define("sx-pass-table", PassTable);
