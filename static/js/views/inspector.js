// A strip with a picked unit's bias and weights, to read and to type, or a picked case's
// way through the network.

import { post } from "../api.js";
import { closest, find, findAll, html, write } from "../dom.js";
import { className } from "../draw/legend.js";
import { asNetwork } from "../draw/wiring.js";
import { fixed, short } from "../format.js";
import { enteredNumber } from "./controls.js";
import { featureName, featuresOn } from "./features.js";
import { View } from "./view.js";

/** @import { Json, Line, Pair, Shot } from "../types.js" */
/** @import { Network } from "./network.js" */

const MOST_TERMS = 6;

/** @param {Line} line @param {string[]} names */
const equationOf = ({ constant, coefficients }, names) =>
  coefficients.reduce(
    (text, value, index) => `${text} ${value < 0 ? "−" : "+"} ${short(Math.abs(value))} ${names[index]}`,
    short(constant),
  );

/** @param {Json} model @returns {string[]} */
const namesOf = (model) => featuresOn(model).map((feature) => featureName(feature, model.inputs));

class Inspector extends View {
  /** @override */
  needs = { picture: ["lines"] };
  #title = html("p");
  #row = html("div", { class: "strip", tabindex: 0, role: "group", "aria-label": "Details" });
  #asking = false;

  /** @override */
  build() {
    const close = html("button", { class: "quiet", "aria-label": "Let go", title: "Let go" }, "✕");
    close.addEventListener("click", () => {
      this.scene.pick({});
      if (this.scene.view.unit) this.scene.change({ "view.unit": null });
    });
    this.append(this.#title, this.#row, close);
    this.addEventListener("change", (event) => this.#type(/** @type {HTMLInputElement} */ (closest(event, "input"))));
    // A number that changes under the cursor cannot be edited.
    this.addEventListener("focusin", (event) => closest(event, "input") && this.scene.player.pause());
  }

  /** @param {HTMLInputElement} input */
  #type(input) {
    const { scene } = this;
    const value = enteredNumber(input, scene);
    const pending = scene.busy && (scene.wanted.from ?? 0) === scene.player.step ? scene.wanted.model.weights : null;
    if (typeof value === "number")
      scene.change({
        "model.weights": (pending ?? scene.shot().frame.weights).with(Number(input.dataset.weight), value),
      });
    this.forget("frame");
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { row, unit, weight } = this.scene.picked;
    const { model } = shot;
    this.classList.toggle("picked", !!unit || row !== undefined);
    const reshaped = this.differs("picked", [row, unit, weight, model.features, model.inputs, model.skip]);
    if (reshaped) this.#row.replaceChildren(...(unit ? this.#fields(unit, model) : []));
    if (reshaped && weight !== undefined)
      this.#row.querySelector(`[data-weight="${weight}"]`)?.parentElement?.classList.add("lit");
    if (reshaped) this.#row.querySelector(".lit")?.scrollIntoView({ block: "nearest", inline: "center" });
    if (!this.changed("frame", shot.frame, shot.picture) && !reshaped) return;
    if (unit) this.#showUnit(unit, shot);
    else if (row === undefined)
      write(this.#title, asNetwork(model)?.hidden.length === 0 ? this.#equation(shot, 0) : "");
    if (row !== undefined && !unit) this.#follow(row, shot).catch(this.scene.report);
  }

  /** @param {Pair} unit @param {Json} model */
  #fields([layer, index], model) {
    const diagram = /** @type {Network} */ (find("sx-editor", this.scene.root));
    const node = diagram.layers[layer + 1]?.[index];
    const names = namesOf(model);
    const readonly = !!this.scene.view.hide?.includes("weights");
    /** @type {(weight: number, name: string) => HTMLElement} */
    const field = (weight, name) =>
      html(
        "label",
        {},
        html("span", {}, name),
        html("input", { type: "text", "data-as": "number", "data-weight": weight, readonly }),
      );
    const incoming = diagram.wires.filter(({ to }) => to === node);
    return node
      ? [
          field(node.bias, model.kind === "unit" ? "threshold" : "bias"),
          ...incoming.map(({ from, weight }) =>
            field(weight, from.layer ? `unit ${from.index + 1}` : names[from.index]),
          ),
        ]
      : [];
  }

  /** A unit that is fed by the inputs, in the data's own units. @param {Shot} shot @param {number} index */
  #equation({ picture: { lines }, model }, index) {
    const isWhole =
      lines?.[index] &&
      lines[index].coefficients.length <= MOST_TERMS &&
      (model.hidden?.length || lines.length === 1 || this.scene.picked.unit);
    const subject = model.hidden?.length || model.classes ? "sum" : "y";
    return lines && isWhole ? `In the data’s units, ${subject} = ${equationOf(lines[index], namesOf(model))}` : "";
  }

  /** @param {Pair} unit @param {Shot} shot */
  #showUnit([layer, index], shot) {
    const isOutput = layer === asNetwork(shot.model)?.hidden.length;
    const name = isOutput ? `Output ${index + 1}` : `Layer ${layer + 1}, unit ${index + 1}`;
    write(this.#title, [name, layer ? "" : this.#equation(shot, index)].filter(Boolean).join(". "));
    for (const input of /** @type {HTMLInputElement[]} */ (findAll("input", this))) {
      const text = String(Number(shot.frame.weights[Number(input.dataset.weight)]?.toPrecision(4)));
      // What is being typed stays, unless the weight itself has changed.
      if (input !== document.activeElement || input.defaultValue !== text) input.value = input.defaultValue = text;
    }
  }

  /** @param {number} row @param {Shot} shot */
  async #follow(row, shot) {
    if (this.#asking) return;
    const { timeline, frame, points } = shot;
    /** @type {Json} */
    const model = { ...shot.model, weights: frame.weights };
    this.#asking = true;
    const request =
      model.kind === "mlp"
        ? post("explain", { data: timeline.run.data, model, row })
        : post("predict", { model, x: [points.x[row]] });
    const reply = await request.finally(() => {
      this.#asking = false;
    });
    const { picked } = this.scene;
    if (picked.row !== row || this.scene.shot().frame !== frame) this.forget("frame");
    if (picked.row !== row || picked.unit) return;
    /** @type {(name: string, values: number[]) => HTMLElement} */
    const stage = (name, values) =>
      html(
        "div",
        { class: "values" },
        html("span", {}, name),
        html("b", {}, values.map((value) => fixed(value)).join("  ")),
      );
    const hidden = (reply.layers ?? [])
      .slice(0, -1)
      .map((/** @type {Json} */ { output }, /** @type {number} */ layer) => stage(`layer ${layer + 1}`, output));
    const seen =
      reply.features && (model.scaling || model.features)
        ? [stage(model.scaling ? "standardised" : "features", reply.features)]
        : [];
    this.#row.replaceChildren(
      stage("inputs", points.x[row]),
      ...seen,
      ...hidden,
      stage("outputs", reply.outputs.flat()),
    );
    const answer = reply.label ?? reply.labels?.[0];
    const truth = points.classes
      ? className(points.classes[points.labels?.[row] ?? 0])
      : short(points.targets?.[row][0]);
    /** @type {number[]} */
    const outputs = reply.outputs.flat();
    const figures = outputs.length > MOST_TERMS ? "" : ` (${outputs.map((value) => fixed(value)).join(", ")})`;
    const given = points.classes ? className(answer) + figures : short(outputs[0]);
    write(this.#title, `This point is ${truth}; the model answers ${given}.`);
  }
}

customElements.define("sx-inspector", Inspector);
