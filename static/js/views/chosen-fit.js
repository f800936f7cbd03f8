// Replays the best start of the setting that the scene's sweep has chosen, and gives it to the views inside it.
// Their shot also has that `setting`.

import { post } from "../api.js";
import { findAll } from "../dom.js";
import { Enquiry } from "../run/enquiry.js";
import { axesOf } from "../run/pictures.js";
import { Timeline } from "../run/timeline.js";
import { Sweep } from "./sweep.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

const GRID_POINTS = 140;

class ChosenFit extends View {
  /** @type {(Shot & {setting: Json}) | null} */
  #shot = null;
  /** What opens in the playground. @type {Json | undefined} */
  chosenRun;
  #enquiry = new Enquiry(this, (request, signal) => this.#fetch(request, signal));

  /** @override */
  update() {
    const setting = this.scene.views.find((view) => view instanceof Sweep)?.chosen;
    const { data, model, method } = this.scene.settings;
    if (setting) {
      const { hidden, decay, seed } = setting;
      this.chosenRun = { data, model: { ...model, hidden, decay, seed }, method };
      this.#enquiry.follow({ setting, run: this.chosenRun });
    }
    this.classList.toggle("waiting", !setting || this.ariaBusy === "true");
    if (this.#shot) for (const view of findAll("*", this)) if (view instanceof View) view.draw(this.#shot);
  }

  /** @param {Json} request @param {AbortSignal} signal */
  async #fetch({ setting, run }, signal) {
    const points = await post("data", { data: run.data }, signal);
    const grid = { axes: axesOf(points, {}).map((axis) => ({ ...axis, points: GRID_POINTS })), encoding: "uint8" };
    const {
      model,
      method,
      steps,
      scores,
      frame: picture,
    } = await post("fit", { ...run, grid, include: ["predicted"] }, signal);
    const frame = { step: steps, weights: model.weights, scores };
    const timeline = new Timeline(run, [], () => {});
    this.#shot = { timeline, points, model, method, frame, before: frame, after: frame, mix: 1, picture, setting };
  }
}

customElements.define("sx-chosen-fit", ChosenFit);
