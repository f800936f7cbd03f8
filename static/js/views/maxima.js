// One row's output sums, read by hardmax and by softmax. The model has softmax outputs; `view.row` is the row.

import { html } from "../dom.js";
import { classColour, markerIcon } from "../draw/palette.js";
import { fixed, short } from "../format.js";
import "../run/solved.js";
import { FrameEnquiry } from "../run/enquiry.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

/** @param {number} share @param {string} text */
const bar = (share, text) =>
  html(
    "td",
    { "data-answer": true },
    html("div", {}, html("b", {}, text), html("i", { style: `--fill: ${share.toFixed(3)}` })),
  );

class Maxima extends View {
  #explanation = new FrameEnquiry(this, "explain");

  /** @override @param {Shot} shot */
  draw(shot) {
    const reply = this.#explanation.about(shot, { row: this.scene.view.row ?? 0 });
    if (!reply || !this.changed("reply", reply)) return;
    const { net, output } = reply.layers.at(-1);
    const rows = (shot.points.classes ?? []).map((name, label) => {
      const wins = Number(name === reply.label);
      return html(
        "tr",
        { style: `--tint: var(--${classColour(label)})` },
        html("th", { scope: "row" }, markerIcon(label), String(name)),
        html("td", {}, fixed(net[label])),
        bar(wins, String(wins)),
        bar(output[label], fixed(output[label])),
      );
    });
    const heads = ["Output", "Sum a", "Hardmax", "Softmax"].map((name) => html("th", { scope: "col" }, name));
    const inputs = reply.inputs.map((/** @type {number} */ value) => short(value)).join(", ");
    const caption = html("caption", {}, `Row ${reply.row + 1} is a ${reply.true_label}, measuring ${inputs}`);
    this.replaceChildren(
      html("table", {}, caption, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)),
    );
  }
}

customElements.define("sx-maxima", Maxima);
