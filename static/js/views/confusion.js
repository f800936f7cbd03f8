// A confusion matrix for each part of the data, with predicted classes as rows. A cell lights its cases.
//
// `parts` is a JSON list of the parts to show, and `totals` adds the row and column sums. A beat picks a
// cell by setting `view.cell`. With `borrowed` it is given the counts of other runs, so it offers no precision or recall.

import { assign, closest, findAll, html, write } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { PART_NAMES, percent } from "../format.js";
import { connected } from "../outage.js";
import { same } from "../paths.js";
import { View } from "./view.js";

/** @import { Focus, Part, Shot } from "../types.js" */

/** @param {HTMLElement | null} element @returns {Focus} */
const focusOf = (element) => (element ? { cell: JSON.parse(element.dataset.cell ?? "") } : {});

/** @param {string} kind @param {string} sign @param {string} label */
const tool = (kind, sign, label) => html("button", { class: kind, "aria-label": label, title: label }, sign);

class Confusion extends View {
  /** @override */
  needs = { frame: ["confusion", "scores"] };
  /** @type {Focus["cell"]} */
  #beatsCell;

  /** @override */
  build() {
    this.addEventListener("pointerover", (event) => this.scene.point(focusOf(closest(event, "[data-cell]"))));
    this.addEventListener("pointerleave", () => this.scene.point({}));
    this.addEventListener("click", (event) => {
      if (closest(event, ".transpose")) this.scene.change({ "view.transpose": !this.scene.view.transpose || null });
      else if (closest(event, ".opens-rates")) this.#showRates(closest(event, "[data-part]")?.dataset.part);
      else this.scene.pick(focusOf(closest(event, "[data-cell]")));
    });
  }

  /** @param {string | undefined} part */
  async #showRates(part) {
    this.scene.player.pause();
    const { showRates } = await connected().then(() => import("./rates.js"));
    showRates(this.scene.shot(this.getAttribute("run") ?? undefined), /** @type {Part} */ (part));
  }

  /** @override @param {Shot} shot */
  draw({ frame, model }) {
    const { confusion = {}, scores = {} } = frame;
    const parts = /** @type {Part[]} */ (Object.keys(confusion)).filter((part) =>
      this.option("parts", [part]).includes(part),
    );
    const transposed = !!this.scene.view.transpose;
    const rebuilt = this.differs("shape", [parts, model.classes, transposed]);
    if (rebuilt) {
      this.replaceChildren(...parts.map((part) => this.#table(part, model.classes, transposed)));
      assign(this, {
        style: `--classes: ${model.classes?.length ?? 0}`,
        class: model.classes?.length > 2 && `several${model.classes.length > 4 ? " crowded" : ""}`,
      });
    }
    this.#followBeat();
    const { cell: picked } = this.scene.picked;
    if (!this.changed("frame", frame, picked) && !rebuilt) return;
    for (const button of findAll("[data-cell]", this)) {
      const { part, predicted, actual } = /** @type {NonNullable<Focus["cell"]>} */ (focusOf(button).cell);
      const counts = confusion[part] ?? [];
      const count = counts[predicted][actual];
      const share = count / (counts.reduce((sum, row) => sum + row[actual], 0) || 1);
      write(button, String(count));
      const pressed = String(same(picked, { part, predicted, actual }));
      assign(button, { style: `--share: ${count ? (0.25 + 0.75 * share).toFixed(2) : 0}`, "aria-pressed": pressed });
    }
    for (const [index, part] of parts.entries()) {
      const { wrong, cases, accuracy } = scores[part] ?? {};
      write(findAll(".accuracy", this)[index], percent(accuracy));
      write(findAll(".tally", this)[index], `${wrong} of ${cases} wrong`);
    }
    for (const table of this.hasAttribute("totals") ? this.querySelectorAll("table") : []) writeTotals(table);
  }

  #followBeat() {
    const { cell } = this.scene.view;
    if (same(cell, this.#beatsCell)) return;
    this.#beatsCell = cell;
    this.scene.picked = cell ? { cell } : {};
    this.scene.redraw();
  }

  /** @param {Part} part @param {(string | number)[]} classes @param {boolean} transposed */
  #table(part, classes, transposed) {
    const [down, across] = transposed ? ["true", "predicted"] : ["predicted", "true"];
    const totals = this.hasAttribute("totals");
    /** @type {(label: number, scope: string) => HTMLElement} */
    const head = (label, scope) =>
      html("th", { scope, title: classes[label] }, markerIcon(label), html("span", {}, String(classes[label])));
    /** @type {(row: number, column: number) => HTMLElement} */
    const cell = (row, column) => {
      const [predicted, actual] = transposed ? [column, row] : [row, column];
      const attributes = {
        "data-cell": JSON.stringify({ part, predicted, actual }),
        class: row === column ? "right" : "mistaken",
      };
      return html("td", {}, html("button", attributes));
    };
    const total = () => (totals ? [html("td", { class: "total" })] : []);
    const rates = this.hasAttribute("borrowed") ? [] : [tool("opens-rates", "%", "Precision and recall")];
    const tools = html("div", { class: "corner" }, tool("transpose", "⇄", "Swap rows and columns"), ...rates);
    const side = html("th", { scope: "rowgroup", rowspan: classes.length, class: "axis down" }, html("span", {}, down));
    const answer = { "data-answer": part === "test" };
    const table = html(
      "table",
      answer,
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          html("td", { colspan: 2, rowspan: 2 }, tools),
          html("th", { scope: "colgroup", colspan: classes.length, class: "axis" }, across),
        ),
        html("tr", {}, ...classes.map((_, label) => head(label, "col"))),
      ),
      html(
        "tbody",
        {},
        ...classes.map((_, row) =>
          html(
            "tr",
            {},
            ...(row ? [] : [side]),
            head(row, "row"),
            ...classes.map((_, column) => cell(row, column)),
            ...total(),
          ),
        ),
      ),
      ...(totals
        ? [html("tfoot", {}, html("tr", {}, html("td", { colspan: 2 }), ...classes.flatMap(total), ...total()))]
        : []),
    );
    const title = html(
      "figcaption",
      {},
      html("span", {}, PART_NAMES[part], " ", html("b", { class: "accuracy", ...answer })),
      html("span", { class: "tally", ...answer }),
    );
    return html("figure", { "data-part": part }, title, table);
  }
}

/** @param {HTMLTableElement} table */
function writeTotals(table) {
  const rows = findAll("tbody tr", table).map((row) =>
    findAll("button", row).map((button) => Number(button.textContent)),
  );
  const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);
  const totals = [...rows.map(sum), ...rows.map((_, column) => sum(rows.map((row) => row[column]))), sum(rows.flat())];
  for (const [index, element] of findAll(".total", table).entries()) write(element, String(totals[index]));
}

customElements.define("sx-confusion", Confusion);
