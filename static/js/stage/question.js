// Ask, then reveal. While a question is open, whatever is marked `data-answer` is covered by a "?".
// It opens again whenever the settings or the step change.

import { closest } from "../dom.js";

/** @import { Scene } from "./scene.js" */

const root = document.documentElement;

export class Question {
  /** The moment whose answers have been shown. @type {unknown[]} */
  #answered = [];

  /** @param {Scene} scene @param {() => string} own The question that the scene itself asks just now, if any. */
  constructor(scene, own = () => "") {
    this.scene = scene;
    this.own = own;
    for (const view of scene.views) view.isCovered = () => this.isOpen;
    scene.addEventListener("draw", () => root.classList.toggle("covered", this.isOpen));
  }

  get #moment() {
    const { wanted, runs, player } = this.scene;
    return [wanted, runs.size && player.step];
  }

  /** Before a run's first step there is nothing to ask about. */
  get #hasAnswers() {
    const { runs, player, root: stage } = this.scene;
    const isUntrained = runs.size > 0 && player.step === 0 && player.end > 0;
    return !isUntrained && [...stage.querySelectorAll("[data-answer]")].some((each) => each.checkVisibility());
  }

  get isOpen() {
    if (!this.own() && !(root.classList.contains("ask") && this.#hasAnswers)) return false;
    return this.#moment.some((part, index) => part !== this.#answered[index]);
  }

  /** What to put to the class; empty once it is answered. */
  get text() {
    return this.isOpen ? this.own() || "What do you expect?" : "";
  }

  /** A run that is being finished has no answer yet. */
  answer() {
    const { runs, player } = this.scene;
    if (player.mode === "jump") return;
    if (runs.size) player.pause();
    this.#answered = this.#moment;
    this.scene.redraw();
  }
}

/** A click on a cover is a press of the clicker. @param {() => unknown} next */
export function onCoverClick(next) {
  const press = (/** @type {Event} */ event) => {
    if (!closest(event, ".covered :is([data-answer], .query)")) return;
    event.stopPropagation();
    event.preventDefault();
    next();
  };
  addEventListener("click", press, { capture: true });
}
