// One case on a network's diagram, with the arithmetic of one unit or weight written out below.
//
// On the timeline of a walk it shows each stage, and its weights are buttons. On any other it shows the forward
// pass of `view.row`, and its units are buttons that set `view.node`. `digits` is the precision of the results.

import { assign, closest, html, svg } from "../dom.js";
import { Diagram } from "../draw/diagram.js";
import { working } from "../draw/working.js";
import { FrameEnquiry } from "../run/enquiry.js";
import { stagesBefore } from "../run/stages.js";
import "../run/walk.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { Showing } from "../draw/diagram.js" */

/** In ems. In a narrower room the whole diagram shrinks, or its labels would cover its units. */
const LEAST_WIDTH = 29;

class Arithmetic extends View {
  #enquiry = new FrameEnquiry(this, "explain");
  #heading = html("p", { class: "verdict" });
  #drawing = svg("svg", { role: "group", "aria-label": "The network, with the numbers of one case" });
  #room = html("div", { class: "room" }, this.#drawing);
  #working = html("div", { class: "working" });
  #step = -1;

  /** @override */
  build() {
    this.append(this.#heading, this.#room, this.#working);
    new ResizeObserver(() => this.refresh()).observe(this.#room);
    this.addEventListener("click", (event) => this.#press(event));
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      this.#press(event);
    });
  }

  /** @param {Event} event */
  #press(event) {
    const { weight, unit } = closest(event, "[role=button]")?.dataset ?? {};
    const { scene } = this;
    const letsGo = scene.player.end > 0 && Number(weight) === scene.wanted.study?.weight;
    if (weight) scene.change({ "study.weight": letsGo ? null : Number(weight) });
    if (unit) scene.change({ "view.node": JSON.parse(unit) });
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { frame, points } = /** @type {{frame: Json} & Shot} */ (shot);
    const { row = 0, node } = this.scene.view;
    this.#leaveWeightBehind(frame.step);
    const told = frame.told ?? this.#enquiry.about(shot, { row });
    if (!this.changed("numbers", told, frame.stage, node)) return;
    this.classList.toggle("veiled", !told);
    if (!told) return;
    const { classes } = points;
    /** @type {Showing} */
    const showing = frame.told
      ? { told, classes, done: frame.done, stage: frame.stage, picks: "weight" }
      : { told, classes, done: stagesBefore(told, "error"), stage: unitToShow(told, node, classes), picks: "unit" };
    this.#heading.replaceChildren(...(frame.told ? [] : verdictOf(told)));
    this.#working.replaceChildren(...working(told, showing.stage, this.option("digits", 3), frame.earlierLoss));
    this.#drawDiagram(showing);
  }

  /** A chosen weight covers the stage's own arithmetic, so the next stage lets go of it. @param {number} step */
  #leaveWeightBehind(step) {
    const moved = this.#step >= 0 && step !== this.#step && !this.scene.restoring;
    if (moved && this.scene.wanted.study?.weight != null) this.scene.change({ "study.weight": null });
    this.#step = step;
  }

  /** @param {Showing} showing */
  #drawDiagram(showing) {
    const em = Number.parseFloat(getComputedStyle(this.#room).fontSize);
    const { clientWidth, clientHeight } = this.#room;
    const width = Math.max(clientWidth, LEAST_WIDTH * em);
    const height = (clientHeight * width) / (clientWidth || 1);
    const buttons = () => /** @type {SVGElement[]} */ ([...this.#drawing.querySelectorAll("[role=button]")]);
    const focused = buttons().findIndex((button) => button.matches(":focus"));
    assign(this.#drawing, { width: clientWidth, height: clientHeight, viewBox: `0 0 ${width} ${height}` });
    this.#drawing.replaceChildren(...new Diagram(showing, { width, height, em }).elements);
    buttons()[focused]?.focus();
  }
}

/** The chosen unit, or else the output that wins. @param {Json} told @param {number[] | undefined} node @param {unknown[] | null} classes @returns {Showing["stage"]} */
function unitToShow({ layers, label }, node, classes) {
  const winner = Math.min(Math.max(0, classes?.indexOf(label) ?? 0), layers.at(-1).net.length - 1);
  const [layer, unit] = node && layers[node[0]]?.net[node[1]] !== undefined ? node : [layers.length - 1, winner];
  return { kind: "forward", layer, unit };
}

/** @param {Json} told */
function verdictOf({ row, label, true_label: truth }) {
  if (label === null) return [`Row ${row + 1}`];
  const isRight = label === truth;
  const answer = html(
    "span",
    { class: isRight ? "good" : "bad", "data-answer": true },
    `${label}: ${isRight ? "right" : "wrong"}`,
  );
  return [`Row ${row + 1} is ${truth}. The largest output says `, answer];
}

customElements.define("sx-arithmetic", Arithmetic);
