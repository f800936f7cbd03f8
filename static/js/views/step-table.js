// A unit's arithmetic, one row for each case presented so far. A double click on a row goes back to it.

import { assign, closest, html } from "../dom.js";
import { fixed, short, symbol } from "../format.js";
import { lightTerms, linkTerms } from "./live.js";
import { View } from "./view.js";

/** @import { Case, Frame, Shot } from "../types.js" */

/** @typedef {{title: string, term?: string, opens?: boolean, narrow?: boolean, text: (presented: Case) => string}} Column */

const MOST_ROWS = 120;
/** The terms that a class can work out from the others. */
const ANSWERS = /^(a|y|factor|change\d+|error)$/;

/** @param {number} inputs @param {number} digits @param {boolean} isDelta @returns {Column[]} */
function columnsFor(inputs, digits, isDelta) {
  const indices = Array.from({ length: inputs + 1 }, (_, index) => index);
  const name = (/** @type {number} */ index) => (index < inputs ? symbol(`x${index + 1}`).replace("x", "w") : "θ");
  /** @type {(make: (index: number) => Column, count?: number) => Column[]} */
  const each = (make, count) => indices.slice(0, count).map((index) => ({ ...make(index), opens: index === 0 }));
  return [
    { title: "Pass", narrow: true, text: (c) => String(c.pass_index + 1) },
    ...each((i) => ({ title: name(i), term: `w${i}`, text: (c) => fixed(c.weights[i], digits) })),
    ...each(
      (i) => ({ title: symbol(`x${i + 1}`), term: `x${i}`, narrow: true, text: (c) => short(c.inputs[i], 2) }),
      inputs,
    ),
    { title: "a", term: "a", opens: true, text: (c) => fixed(c.activation, digits) },
    ...(isDelta ? [] : [{ title: "y", term: "y", narrow: true, text: (/** @type {Case} */ c) => String(c.output) }]),
    { title: "t", term: "t", narrow: true, text: (c) => short(c.target) },
    { title: "factor", term: "factor", opens: true, text: (c) => fixed(c.factor, digits) },
    ...each((i) => ({ title: `Δ${name(i)}`, term: `change${i}`, text: (c) => fixed(c.changes[i], digits) })),
    { title: "error", term: "error", opens: true, text: (c) => fixed(c.error, isDelta ? digits : 0) },
  ];
}

class StepTable extends View {
  #body = html("tbody");
  /** @type {Column[]} */
  #columns = [];
  /** @type {Map<Frame, HTMLElement>} */
  #rows = new Map();

  /** @override */
  build() {
    assign(this, { class: "scroller", tabindex: 0, role: "region", "aria-label": "The arithmetic of each step" });
    this.dataset.empty = "Each case presented adds a row.";
    linkTerms(this);
    new ResizeObserver(() => this.forget("frame")).observe(this);
    this.addEventListener("dblclick", (event) => {
      const step = closest(event, "[data-step]")?.dataset.step;
      if (step) this.scene.player.glide(Number(step));
    });
  }

  /** @override @param {Shot} shot */
  draw({ timeline, frame, method }) {
    if (this.changed("run", timeline)) {
      this.#columns = columnsFor(frame.weights.length - 1, this.option("digits", 2), method.name === "delta");
      const heads = this.#columns.map(({ title, opens, narrow }) =>
        html("th", { scope: "col", class: `${opens ? "opens" : ""} ${narrow ? "narrow" : ""}` }, title),
      );
      this.replaceChildren(html("table", {}, html("thead", {}, html("tr", {}, ...heads)), this.#body));
    }
    if (this.changed("frame", frame)) {
      const last = timeline.indexAt(frame.step);
      const frames = timeline.frames.slice(Math.max(0, last - MOST_ROWS), last + 1).filter((each) => each.case);
      const rows = new Map(frames.map((each) => [each, this.#rows.get(each) ?? this.#row(each)]));
      for (const [each, row] of this.#rows) if (!rows.has(each)) row.remove();
      const kept = this.#body.children;
      for (const [index, row] of [...rows.values()].entries())
        if (kept[index] !== row) this.#body.insertBefore(row, kept[index] ?? null);
      this.#rows = rows;
      this.scrollTop = 1e6;
    }
    if (this.changed("term", this.scene.focus.term, this.scene.focus.term && frame)) lightTerms(this);
  }

  /** @param {Frame} frame */
  #row(frame) {
    const presented = /** @type {Case} */ (frame.case);
    const cells = this.#columns.map(({ term, opens, text }) =>
      html(
        "td",
        { "data-term": term, "data-answer": ANSWERS.test(term ?? ""), class: opens && "opens" },
        text(presented),
      ),
    );
    const kinds = [presented.factor ? "changes" : "", presented.ends_pass ? "ends-pass" : ""];
    return html("tr", { "data-step": frame.step, class: kinds.join(" ") }, ...cells);
  }
}

customElements.define("sx-step-table", StepTable);
