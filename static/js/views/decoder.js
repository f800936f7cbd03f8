// The decoder alone: a slider for each unit of the code, and the digit that they make.
// The code is `view.code`, or else that of the test digit `view.digit`.

import { assign, html, write } from "../dom.js";
import { digitCanvas, figure, paintDigit } from "../draw/digit.js";
import { fixed } from "../format.js";
import { CoderView, DigitPicker } from "./coder.js";

/** @import { Json } from "../types.js" */

class Decoder extends CoderView {
  #sliders = html("div", { class: "sliders" });
  #digit = digitCanvas("The decoded digit");
  /** @type {Json[]} */
  #samples = [];
  #picker = new DigitPicker(this);

  /** @override */
  build() {
    const halves = [
      figure("The code", this.#sliders),
      html("span", { class: "arrow" }, "→"),
      figure("Decoded", this.#digit),
    ];
    this.append(html("div", { class: "halves" }, ...halves), this.#picker.element);
    this.#sliders.addEventListener("input", () => {
      this.scene.change({ "view.code": [...this.querySelectorAll("input")].map((input) => input.valueAsNumber) });
    });
  }

  /** @override */
  get question() {
    const { sample, digit, code } = this.scene.view;
    return { sample, digit, code };
  }

  /** @override @type {CoderView["ask"]} */
  async ask({ digit, code, ...request }, send) {
    // A slider under the hand changes only the code, so the test digits need not be encoded again.
    if (this.differs("samples", request) || !this.#samples.length)
      this.#samples = (await super.ask(request, send)).samples;
    const samples = this.#samples;
    const chosen = code?.length === samples[0].code.length ? null : (samples[digit] ?? samples[0]);
    const { x } = await send("decode", { model: request.model, codes: [chosen?.code ?? code] });
    return { samples, chosen, code: chosen?.code ?? code, pixels: x[0] };
  }

  /** @override @param {Json} answer */
  show({ samples, chosen, code, pixels }) {
    this.#picker.show(samples, chosen);
    paintDigit(this.#digit, pixels, "accent");
    if (this.#sliders.childElementCount !== code.length) {
      this.#sliders.replaceChildren(...code.map((/** @type {number} */ _, unit = 0) => slider(`Unit ${unit + 1}`)));
    }
    const wanted = this.scene.wanted.view?.code;
    for (const [unit, input] of this.querySelectorAll("input").entries()) {
      // The hand may be ahead of the answer, and must not be pulled back.
      input.value = String((wanted?.length === code.length ? wanted : code)[unit]);
      assign(input, { "aria-valuetext": fixed(input.valueAsNumber) });
      write(this.querySelectorAll(".readout")[unit], fixed(code[unit]));
    }
  }
}

/** A tanh unit lies between -1 and 1. @param {string} name */
function slider(name) {
  const input = html("input", { type: "range", min: -1, max: 1, step: 0.01, "aria-label": name });
  const readout = html("b", { class: "readout", "aria-hidden": "true" });
  return html("label", { class: "field" }, html("span", {}, name, readout), input);
}

customElements.define("sx-decoder", Decoder);
