// What a threshold unit, or a small network of them, makes of each case. A click chooses the case on show.
//
// `totals` is a JSON list of the numbers to show for each unit: "sums", "activations" or both. `units` names
// a network's units. With `editable`, each target is a button that changes it.

import { assign, closest, findAll, html, write } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { short, symbol } from "../format.js";
import { chosenRow, layersOf, workingOf } from "../run/worked.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */
/** @import { Plane } from "./plane.js" */

/** @typedef {{title: string, kind: string, values: number[]}} Column */

class ResponseTable extends View {
  /** @override */
  needs = { frame: ["predicted"] };

  /** @override */
  build() {
    const rowOf = (/** @type {Event} */ event) => JSON.parse(closest(event, "[data-row]")?.dataset.row ?? "null");
    this.addEventListener("click", (event) => {
      if (closest(event, "button")) this.#flip(rowOf(event));
      else this.#choose(rowOf(event));
    });
    this.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && closest(event, "button") === null && this.#choose(rowOf(event)),
    );
    this.addEventListener("pointerover", (event) => this.scene.point({ row: rowOf(event) ?? undefined }));
    this.addEventListener("pointerleave", () => this.scene.point({}));
    const plane = /** @type {Plane | null} */ (this.scene.root.querySelector("sx-plane"));
    plane?.addEventListener("click", (event) => this.#choose(plane.rowAt(event)));
    plane?.decorations.add(({ points }) => {
      plane.surface.circle(...plane.place(chosenRow(this.scene, points)), 2.6 * plane.radius);
      plane.surface.stroke("accent", 0.16);
    });
  }

  /** @param {number | null | undefined} row */
  #choose(row) {
    this.scene.pick({});
    if (row != null) this.scene.change({ "view.row": row });
  }

  /** @param {number} row */
  #flip(row) {
    const { labels, classes } = this.scene.wanted.data;
    this.scene.change({ [`data.labels.${row}`]: classes[1 - classes.indexOf(labels[row])] });
  }

  /** @param {Shot} shot @returns {Column[]} */
  #columns({ frame, points }) {
    const names = this.option("units", ["y"]);
    const units = layersOf(frame).flatMap((layer) => layer.outputs[0].map((_, unit) => ({ layer, unit })));
    const inputs = points.inputs.map((name, i) => ({
      title: symbol(name),
      kind: "input",
      values: points.x.map((x) => x[i]),
    }));
    const worked = units.flatMap(({ layer, unit }, index) => {
      const column = (/** @type {keyof typeof layer} */ kind) => layer[kind].map((row) => Number(row[unit]));
      const totals = this.option("totals", ["sums"]).map((/** @type {"sums" | "activations"} */ kind) => ({
        title: kind === "sums" ? "sum" : "a",
        kind,
        values: column(kind),
      }));
      // The last unit's answer is the class, whatever kind of output carries it.
      const values = index === units.length - 1 ? workingOf(frame).predicted : column("outputs");
      return [...totals, { title: names[index], kind: "outputs", values }];
    });
    return [...inputs, ...worked];
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { frame, points } = shot;
    const chosen = chosenRow(this.scene, points);
    if (!this.changed("frame", frame, chosen)) return;
    const columns = this.#columns(shot);
    if (this.differs("shape", [points.x.length, columns.length])) this.#layOut(columns, points.x);
    for (const [row, line] of findAll("[data-row]", this).entries()) {
      const target = points.labels?.[row] ?? 0;
      const isRight = workingOf(frame).predicted[row] === target;
      for (const [index, { values }] of columns.entries()) write(line.children[index], short(values[row]));
      line.querySelector(".target")?.replaceChildren(markerIcon(target), String(target));
      write(line.children[columns.length + 1], isRight ? "✓" : "✗");
      assign(line, { class: isRight ? "right" : "wrong", "aria-current": row === chosen && "true" });
    }
  }

  /** @param {Column[]} columns @param {number[][]} cases */
  #layOut(columns, cases) {
    const head = (/** @type {string} */ title, kind = "") => html("th", { scope: "col", class: kind }, title);
    const heads = [...columns.map(({ title, kind }) => head(title, kind)), head("target", "goal"), html("td")];
    const rows = cases.map((x, row) => {
      const target = this.hasAttribute("editable")
        ? html("button", { class: "target", title: `Change the target of (${x.join(", ")})` })
        : html("span", { class: "target" });
      const cells = columns.map(({ kind }) => html("td", { class: kind, "data-answer": kind !== "input" }));
      const ends = [html("td", { class: "goal" }, target), html("td", { class: "tick", "data-answer": true })];
      return html("tr", { "data-row": row, tabindex: 0 }, ...cells, ...ends);
    });
    this.replaceChildren(html("table", {}, html("tr", {}, ...heads), ...rows));
  }
}

customElements.define("sx-response-table", ResponseTable);
