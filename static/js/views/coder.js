// What the views of an autoencoder share: asking the engine about the weights on screen, and a row of digits to pick.

import { post } from "../api.js";
import { assign, closest, html } from "../dom.js";
import { digitCanvas, paintDigit } from "../draw/digit.js";
import { Enquiry } from "../run/enquiry.js";
import "../run/ready-made.js";
import { View } from "./view.js";

/** @import { Json, Shot } from "../types.js" */

export class CoderView extends View {
  /** @override */
  needs = { ownCases: true };
  /** @type {Json | null} */
  #answer = null;
  #enquiry = new Enquiry(
    this,
    async (request, signal) => {
      this.#answer = await this.ask(request, (route, body) => post(route, body, signal));
    },
    { patient: true },
  );

  /** What the question holds besides the data and the model. @returns {Json} */
  get question() {
    return { sample: this.scene.view.sample };
  }

  /** @param {Json} request @param {(route: string, body: Json) => Promise<any>} send @returns {Promise<Json>} */
  async ask(request, send) {
    return { ...(await send("reconstructions", request)), model: request.model };
  }

  /** @param {Json} _answer */
  show(_answer) {}

  /** @override @param {Shot} shot */
  draw({ timeline, model, frame }) {
    this.#enquiry.follow({ data: timeline.run.data, model: { ...model, weights: frame.weights }, ...this.question });
    if (this.#answer && this.changed("answer", this.#answer, this.scene.view)) this.show(this.#answer);
  }
}

/** Buttons that set `view.digit`, and let go of any code set by hand. */
export class DigitPicker {
  element = html("div", { class: "digit-picker", role: "group", "aria-label": "Digit" });

  /** @param {View} view */
  constructor(view) {
    this.element.addEventListener("click", (event) => {
      const digit = closest(event, "button")?.dataset.digit;
      if (digit) view.scene.change({ "view.digit": Number(digit), "view.code": null });
    });
  }

  /** @param {Json[]} samples @param {Json | null} chosen */
  show(samples, chosen) {
    if (this.element.childElementCount !== samples.length) {
      const button = (/** @type {number} */ index) => html("button", { "data-digit": index }, digitCanvas(""));
      this.element.replaceChildren(...samples.map((_, index) => button(index)));
    }
    for (const [index, canvas] of this.element.querySelectorAll("canvas").entries()) {
      paintDigit(canvas, samples[index].clean, "ink", `Digit ${samples[index].label}`);
      assign(this.element.children[index], { "aria-pressed": String(samples[index] === chosen) });
    }
  }
}
