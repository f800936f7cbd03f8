// Tools that change the points on the scene's plane: move, add to a class, and erase.
//
// The first edit turns a built-in set into the user's own points. With `spray`, a drag adds a trail of them,
// and `classes` is how many classes there may be. `keys` adds a button with which the keyboard moves and erases points.

import { assign, closest, find, findAll, html } from "../dom.js";
import { ARROWS, tidy } from "../draw/grips.js";
import { className } from "../draw/legend.js";
import { markerIcon } from "../draw/palette.js";
import { View } from "./view.js";

/** @import { Part, Points, Shot } from "../types.js" */
/** @import { Plane } from "./plane.js" */

/** @typedef {{x: number[], label: number | null, target: number[] | null, part: Part}} Row */
/** @typedef {{row?: number, last: number[], pressed?: number[]}} Stroke `pressed` is kept until a held point moves. */

/** In pixels. A finger that taps moves a little. */
const LEAST_DRAG = 4;

/** @param {Points} points @returns {Row[]} */
function rowsOf({ x, labels, targets, parts }) {
  const heldOut = new Map(
    Object.entries(parts).flatMap(([part, rows]) => rows.map((row) => [row, /** @type {Part} */ (part)])),
  );
  return x.map((inputs, row) => ({
    x: inputs,
    label: labels?.[row] ?? null,
    target: targets?.[row] ?? null,
    part: heldOut.get(row) ?? "train",
  }));
}

/** @param {Row[]} rows @param {Part} part */
const indicesOf = (rows, part) => rows.flatMap((row, index) => (row.part === part ? [index] : []));

class Brush extends View {
  /** "", "move", "erase", or the index of a class. */
  #tool = "";
  /** The points as they are under the hand. @type {{rows: Row[], classes: Points["classes"]} | null} */
  #edited = null;
  /** @type {Stroke | null} */
  #stroke = null;
  /** The row that the keyboard acts on. */
  #chosen = 0;

  get #plane() {
    return /** @type {Plane} */ (find("sx-plane", this.scene.root));
  }

  /** @override */
  build() {
    this.role = "toolbar";
    this.ariaLabel = "Edit the points";
    this.#tool = this.getAttribute("tool") ?? "";
    this.addEventListener("click", (event) => {
      const tool = closest(event, "[data-tool]")?.dataset.tool;
      if (tool === "clear") this.#clear();
      else if (tool) this.#tool = tool === this.#tool ? "" : tool;
      this.scene.redraw();
    });
    const plane = this.#plane;
    plane.addEventListener("pointerdown", (event) => this.#begin(event));
    plane.addEventListener("pointermove", (event) => this.#stroke && this.#apply(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      plane.addEventListener(type, (event) => this.#end(event));
  }

  /** @override @param {Shot} shot */
  draw({ points }) {
    const plane = this.#plane;
    if (!this.#stroke && !this.scene.busy && this.#edited) {
      [this.#edited, plane.draft] = [null, null];
      this.scene.redraw();
    }
    const { classes } = plane.draft ?? points;
    this.hidden = points.inputs.length !== 2;
    if (this.differs("classes", classes)) this.replaceChildren(...this.#buttons(classes));
    if (this.querySelector("[data-arrows]:focus")) this.scene.point({ row: this.#chosen % points.x.length });
    if (this.hidden || !this.querySelector(`[data-tool="${this.#tool}"]`)) this.#tool = "";
    assign(plane, { "data-tool": this.#tool || null });
    for (const button of findAll("[data-tool]:not([data-tool=clear])", this))
      assign(button, { "aria-pressed": String(button.dataset.tool === this.#tool) });
  }

  /** @param {Points["classes"]} classes */
  #buttons(classes) {
    const paints = (classes ?? []).map((name, label) =>
      html(
        "button",
        { "data-tool": label, "aria-label": `Add points: ${className(name)}`, title: `Add points: ${className(name)}` },
        markerIcon(label),
      ),
    );
    const more = classes && classes.length < this.option("classes", 2);
    return [
      ...paints,
      ...(more
        ? [
            html(
              "button",
              {
                "data-tool": classes.length,
                "aria-label": "Add points of a new class",
                title: "Add points of a new class",
              },
              "+",
            ),
          ]
        : []),
      html("button", { "data-tool": "move" }, "Move"),
      html("button", { "data-tool": "erase" }, "Erase"),
      ...(classes ? [html("button", { "data-tool": "clear", title: "Keep one point of each class" }, "Clear")] : []),
      ...(this.hasAttribute("keys") ? [this.#keysButton()] : []),
    ];
  }

  #keysButton() {
    const title = "Next point: the arrow keys move it, and Delete erases it";
    const button = html("button", { "data-arrows": true, title, "aria-label": title }, "Keys");
    button.addEventListener("click", () => this.#chosen++);
    button.addEventListener("focus", () => this.scene.redraw());
    button.addEventListener("blur", () => this.scene.point({}));
    button.addEventListener("keydown", (event) => this.#press(event));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Delete") return;
    event.preventDefault();
    const [plane, { rows }] = [this.#plane, this.#take()];
    const row = this.#chosen % rows.length;
    if (arrow) {
      const x = [...rows[row].x];
      for (const [place, scale] of [plane.x, plane.y].entries()) {
        const input = plane.inputs[place];
        if (arrow[place]) x[input] = tidy(scale, scale.pixel(x[input]) + arrow[place] * scale.length);
      }
      rows[row] = { ...rows[row], x };
    } else if (rows.length > 1) rows.splice(row, 1);
    this.#send();
  }

  #take() {
    const { points } = this.scene.shot();
    this.#edited ??= { rows: rowsOf(points), classes: points.classes };
    return this.#edited;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const plane = this.#plane;
    if (!this.#tool || event.button || !closest(event, ".surface")) return;
    const [x, y] = plane.surface.locate(event);
    const { left, top, width, height } = plane.box;
    if (x < left || x > left + width || y < top || y > top + height) return;
    const grabs = this.#tool === "move" || (this.#tool !== "erase" && !this.hasAttribute("spray"));
    const row = grabs ? plane.rowAt(event) : undefined;
    if (this.#tool === "move" && row === undefined) return;
    plane.setPointerCapture(event.pointerId);
    this.#stroke = { row, last: [Infinity, Infinity], pressed: row === undefined ? undefined : [x, y] };
    if (row === undefined) this.#apply(event);
  }

  /** @param {PointerEvent} event */
  #apply(event) {
    const [plane, stroke] = [this.#plane, /** @type {Stroke} */ (this.#stroke)];
    const [x, y] = plane.surface.locate(event);
    if (stroke.pressed && Math.hypot(x - stroke.pressed[0], y - stroke.pressed[1]) < LEAST_DRAG) return;
    stroke.pressed = undefined;
    const [edited, inputs] = [this.#take(), [0, 0]];
    for (const [place, scale] of [plane.x, plane.y].entries()) {
      inputs[plane.inputs[place]] = tidy(scale, place ? y : x);
    }
    if (stroke.row !== undefined) edited.rows[stroke.row] = { ...edited.rows[stroke.row], x: inputs };
    else if (this.#tool === "erase") {
      const reach = Math.max(1.5 * plane.radius, (this.hasAttribute("spray") ? 1.4 : 0.8) * plane.surface.em);
      const isFar = (/** @type {Row} */ row) =>
        Math.hypot(plane.x.pixel(row.x[plane.inputs[0]]) - x, plane.y.pixel(row.x[plane.inputs[1]]) - y) > reach;
      const kept = edited.rows.filter(isFar);
      if (kept.length === edited.rows.length || !kept.some(({ part }) => part === "train")) return;
      edited.rows = kept;
    } else if (Math.hypot(x - stroke.last[0], y - stroke.last[1]) >= 0.9 * plane.surface.em) {
      const label = Number(this.#tool);
      if (edited.classes?.length === label) edited.classes = [...edited.classes, unusedName(edited.classes)];
      const testShare = indicesOf(edited.rows, "test").length / edited.rows.length;
      const isTrail = Number.isFinite(stroke.last[0]);
      edited.rows.push({
        x: inputs,
        label,
        target: null,
        part: isTrail && Math.random() < testShare ? "test" : "train",
      });
      stroke.last = [x, y];
      if (!this.hasAttribute("spray")) stroke.row = edited.rows.length - 1;
    } else return;
    this.#send();
  }

  /** A class's tool takes hold of a point only for a drag. A click adds one, however crowded the place. @param {PointerEvent} event */
  #end(event) {
    if (this.#stroke?.pressed && this.#tool !== "move" && event.type === "pointerup") {
      this.#stroke = { last: this.#stroke.last };
      this.#apply(event);
    }
    this.#stroke = null;
    this.scene.redraw();
  }

  #clear() {
    const edited = this.#take();
    const firsts = (edited.classes ?? []).flatMap((_, label) => edited.rows.find((row) => row.label === label) ?? []);
    edited.rows = firsts.map((row) => ({ ...row, part: "train" }));
    this.#send();
  }

  #send() {
    const { rows, classes } = this.#take();
    const { points } = this.scene.shot();
    const [x, test, validation] = [rows.map((row) => row.x), indicesOf(rows, "test"), indicesOf(rows, "validation")];
    const labels = classes && rows.map(({ label }) => label);
    const targets = classes ? null : rows.map(({ target }) => target ?? []);
    const parts = {
      train: indicesOf(rows, "train"),
      ...(validation.length ? { validation } : {}),
      ...(test.length ? { test } : {}),
    };
    this.#plane.draft = { ...points, x, labels, classes, targets, parts };
    const answers = classes
      ? { labels: labels?.map((label) => (label === null ? null : classes[label])), classes }
      : { targets };
    const data = { x, ...answers, inputs: points.inputs, split: { test, validation } };
    this.scene.change({ data, "view.bounds": this.scene.view.bounds ?? points.bounds });
  }
}

/** @param {(string | number)[]} classes */
function unusedName(classes) {
  let name = classes.length;
  while (classes.map(String).includes(String(name))) name++;
  return name;
}

customElements.define("sx-brush", Brush);
