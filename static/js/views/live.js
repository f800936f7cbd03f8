// Fills the numbers into a formula or a readout that a template has written.
//
// `data-value` is a path into the shot, and `data-format` says how to write it. `data-if` shows an element
// only when a path has a value (`path`), lacks one (`!path`) or has a certain one (`path=value`).
// `data-current-if` takes the same conditions, and marks the current one of some steps.

import { closest, findAll, write } from "../dom.js";
import { fixed, percent, short, whole } from "../format.js";
import { get } from "../paths.js";
import { View } from "./view.js";

/** @import { Shot } from "../types.js" */

const EXTRAS = ["losses", "scores", "confusion"];
/** The paths of the numbers that a class can be asked for: test scores, and what a unit makes of a case. */
const ANSWERS = /\.test\b|^frame\.(case\.(activation|output|factor|pass_error)|slide\.after|lines\.0)/;

/** @type {Record<string, (value: any, digits?: number) => string>} */
const FORMATS = {
  fixed,
  short,
  percent,
  whole: (value) => (value == null ? short(null) : whole(value)),
  text: (value) => String(value ?? ""),
  // For a place in a product or a sum, where a minus sign needs brackets.
  factor: (value, digits) => bracketed(fixed(value, digits)),
  "short-factor": (value, digits) => bracketed(short(value, digits)),
  ordinal: (value) => short(value == null ? null : value + 1, 9),
};

/** @param {string} text */
const bracketed = (text) => (text.startsWith("−") ? `(${text})` : text);

/** @param {Shot} shot @param {string} condition */
function holds(shot, condition) {
  const [path, wanted] = condition.replace("!", "").split("=");
  const value = get(shot, path);
  return (wanted === undefined ? value != null : String(value) === wanted) !== condition.startsWith("!");
}

/** Lights every element of the scene that stands for the term in focus. @param {View} view */
export function linkTerms(view) {
  /** @param {Event} event */
  const point = (event) => view.scene.point({ term: closest(event, "[data-term]")?.dataset.term });
  for (const type of ["pointerover", "focusin"]) view.addEventListener(type, point);
  for (const type of ["pointerleave", "focusout"]) view.addEventListener(type, () => view.scene.point({}));
  view.addEventListener("click", (event) => view.scene.pick({ term: closest(event, "[data-term]")?.dataset.term }));
}

/** @param {View} view */
export function lightTerms(view) {
  const { term } = view.scene.focus;
  for (const element of findAll("[data-term]", view)) element.classList.toggle("lit", element.dataset.term === term);
}

class Live extends View {
  /** @override */
  build() {
    this.needs = { frame: EXTRAS.filter((extra) => this.querySelector(`[data-value^="frame.${extra}"]`)) };
    for (const element of findAll("[data-value]", this))
      if (ANSWERS.test(element.dataset.value ?? "")) element.toggleAttribute("data-answer", true);
    if (this.querySelector("[data-term]")) linkTerms(this);
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    if (this.changed("term", this.scene.focus.term)) lightTerms(this);
    if (!this.changed("frame", shot.frame)) return;
    this.toggleAttribute("data-filled", true);
    for (const element of findAll("[data-value]", this)) {
      const [format, digits] = (element.dataset.format ?? "short").split(":");
      const value = get(shot, element.dataset.value ?? "");
      // Among a formula's signs, a dash for a missing number would read as a minus.
      const isBlank = value == null && element.closest(".formula");
      write(element, isBlank ? "" : FORMATS[format](value, digits ? Number(digits) : undefined));
    }
    for (const element of findAll("[data-if]", this))
      element.toggleAttribute("hidden", !holds(shot, element.dataset.if ?? ""));
    for (const element of findAll("[data-current-if]", this))
      element.ariaCurrent = holds(shot, element.dataset.currentIf ?? "") ? "step" : null;
  }
}

customElements.define("sx-live", Live);
