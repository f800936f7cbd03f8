// The network diagram as its own editor: switch input features, add layers and units, pick a unit or an edge.

import { post } from "../api.js";
import { assign, closest, html } from "../dom.js";
import { Field, paintMaps } from "../draw/field.js";
import { asNetwork, wiringOf } from "../draw/wiring.js";
import { same } from "../paths.js";
import { axesOf } from "../run/pictures.js";
import { featureName, featuresOffered, featuresOn, rawFeatures } from "./features.js";
import { layerChanges, layerControls, pitchOf } from "./layers.js";
import { Network, pointOn, styleOver } from "./network.js";

/** @import { Focus, Json, Shot } from "../types.js" */
/** @import { Node } from "../draw/wiring.js" */

/** With more inputs than this there is no room for a switch on each. */
const MOST_SWITCHES = 12;

class Editor extends Network {
  /** The notes say what is wrong with the units. @override */
  needs = { picture: ["units", "notes"] };
  /** Every feature on offer, and its place. @type {{feature: string, node: Node, isOn: boolean}[]} */
  #switches = [];
  #offered = new Field();
  #offeredCount = 0;
  #header = html("div", { class: "layer-controls" });

  /** @override */
  build() {
    super.build();
    this.prepend(this.#header);
    const edit = (/** @type {HTMLElement | null} */ control) => {
      const changes = control && layerChanges(control, this.scene.wanted.model, this.scene.shot().model);
      if (changes) this.scene.change(changes).then(() => this.refresh());
    };
    this.#header.addEventListener("click", (event) => edit(closest(event, "button")));
    this.#header.addEventListener("change", (event) => edit(closest(event, "input, select")));
    this.buttons.addEventListener("click", (event) => this.#switch(closest(event, "[data-feature]")?.dataset.feature));
    this.surface.canvas.addEventListener("click", (event) => this.#pickEdge(event));
  }

  /** A hidden unit that is picked is also shown large. @override @param {Focus} focus */
  choose(focus) {
    const { scene } = this;
    const { row, unit: before } = scene.picked;
    const unit = same(before, focus.unit) ? undefined : focus.unit;
    scene.picked = { row, unit };
    const large = unit && unit[0] < this.layers.length - 2 ? unit : null;
    if (!same(large, scene.view.unit)) scene.change({ "view.unit": large });
    scene.redraw();
  }

  /** @param {MouseEvent} event */
  #pickEdge(event) {
    const [x, y] = this.surface.locate(event);
    let [nearest, reach] = [/** @type {import("../draw/wiring.js").Wire | null} */ (null), 0.7 * this.surface.em];
    for (const wire of this.wires.filter(({ from, to }) => from.x < x && x < to.x)) {
      for (let t = 0.02; t < 1; t += 0.02) {
        const [across, up] = pointOn(this.curveOf(wire), t);
        const distance = Math.hypot(across - x, up - y);
        if (distance < reach) [nearest, reach] = [wire, distance];
      }
    }
    const { scene } = this;
    scene.picked = nearest
      ? { row: scene.picked.row, unit: [nearest.to.layer - 1, nearest.to.index], weight: nearest.weight }
      : {};
    if (scene.view.unit) scene.change({ "view.unit": null });
    scene.redraw();
  }

  /** @param {string | undefined} feature */
  #switch(feature) {
    if (!feature) return;
    const raw = rawFeatures(this.scene.shot().model);
    const on = this.scene.wanted.model.features ?? raw;
    const features = this.#switches
      .map((each) => each.feature)
      .filter((each) => on.includes(each) !== (each === feature));
    if (features.length) this.scene.change({ "model.features": same(features, raw) ? null : features });
    else this.scene.report(new Error("A network needs at least one input. Switch another on first."));
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    if (this.differs("controls", [shot.model.activation, this.scene.view.hide])) this.forget("shape");
    if (!asNetwork(shot.model)) return;
    super.draw(shot);
    const { axes, at } = this.scene.view;
    if (this.#switches.length && this.changed("offered", shot.points, String([axes, at, this.#switches.length])))
      this.#fetchOffered(shot).catch(this.scene.report);
  }

  /** @override @param {Json} model */
  layOut(model) {
    const on = featuresOn(model);
    const isFixed = model.inputs.length > MOST_SWITCHES || this.scene.view.hide?.includes("features");
    const offered = isFixed ? [] : featuresOffered(model);
    const names = (isFixed ? on : offered).map((feature) => featureName(feature, model.inputs));
    const isNamed = names.length <= this.surface.height / this.surface.em;
    this.layers = wiringOf(
      model,
      this.innerBox(isNamed ? names : [""], model),
      5 * this.surface.em,
      offered.length || undefined,
    );
    this.#switches = offered.map((feature, place) => ({
      feature,
      node: this.layers[0][place],
      isOn: on.includes(feature),
    }));
    if (!isFixed) this.layers[0] = on.map((feature, index) => ({ ...this.layers[0][offered.indexOf(feature)], index }));
    const focused = this.contains(document.activeElement) ? document.activeElement?.ariaLabel : null;
    this.connect(model);
    this.buttons.prepend(
      ...this.#switches.map(({ feature, node, isOn }, place) =>
        html("button", {
          "data-feature": feature,
          "aria-label": `Input ${names[place]}`,
          "aria-pressed": String(isOn),
          style: styleOver(node),
        }),
      ),
    );
    const controls = model.kind === "mlp" ? layerControls(model, this.layers, this.option("activations", [])) : [];
    this.#header.replaceChildren(...controls);
    assign(this.#header, { style: `--pitch: ${pitchOf(this.layers)}px` });
    this.#header.classList.toggle("deep", pitchOf(this.layers) < 4.9 * this.surface.em);
    // The controls are made anew, so the keyboard's place is found again by name.
    /** @type {HTMLElement | undefined} */ (
      [...this.querySelectorAll("[aria-label]")].find(({ ariaLabel }) => ariaLabel === focused)
    )?.focus();
  }

  /** The maps of features that are switched off, so that one can see what each would bring. @param {Shot} shot */
  async #fetchOffered({ timeline, points }) {
    const features = this.#switches.map(({ feature }) => feature);
    const { view } = this.scene;
    const grid = { axes: axesOf(points, view).map((axis) => ({ ...axis, points: 2 })), at: view.at, encoding: "uint8" };
    const request = {
      data: timeline.run.data,
      model: { kind: "mlp", hidden: [], decay: 0, features },
      steps: 0,
      include: ["units"],
      grid,
    };
    const { frames } = await post("steps", request);
    paintMaps(this.#offered, frames[0].units[0], null);
    this.#offeredCount = features.length;
    this.forget("weights");
  }

  /** @override @param {Json} model */
  drawInputNames(model) {
    const { surface } = this;
    if (!this.#switches.length) return super.drawInputNames(model);
    for (const [place, { feature, node, isOn }] of this.#switches.entries()) {
      const { x, y, size } = node;
      const box = { left: x - size / 2, top: y - size / 2, width: size, height: size };
      surface.label(
        surface.fitted(featureName(feature, model.inputs), box.left - 0.4 * surface.em),
        box.left - 0.4 * surface.em,
        y,
        {
          align: "right",
          ink: isOn ? "ink" : "muted",
        },
      );
      if (!isOn && this.#offeredCount === this.#switches.length)
        this.#offered.drawOn(surface.pen, box, place, this.#offeredCount);
      surface.rectangle(box, 0.08 * size);
      if (!isOn) surface.fill("surface", 0.7);
      surface.stroke(isOn ? "ink" : "muted", isOn ? 0.14 : 1 / surface.em, isOn ? [] : [0.2, 0.2]);
    }
  }

  /** @override @param {Shot} shot */
  drawNames(shot) {
    super.drawNames(shot);
    this.#markCase(shot);
  }

  /** Where the picked case falls in each unit's map. @param {Shot} shot */
  #markCase({ points }) {
    const { surface } = this;
    const inputs = points.x[this.scene.focus.row ?? -1];
    if (!inputs) return;
    const [across, up = 0.5] = axesOf(points, this.scene.view).map(
      ({ input, min, max }) => (inputs[input] - min) / (max - min),
    );
    for (const { x, y, size } of this.layers.flat()) {
      surface.circle(x + (across - 0.5) * size, y - (up - 0.5) * size, Math.min(0.25 * surface.em, size / 7));
      surface.stroke("surface", 0.2);
      surface.fill("ink");
    }
  }
}

customElements.define("sx-editor", Editor);
