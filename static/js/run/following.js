// A study that a view keeps up to date with its settings. A new request drops the one under way.

import { stream } from "../api.js";
import { same } from "../paths.js";

/** @import { Json } from "../types.js" */
/** @import { View } from "../views/view.js" */

export class Following {
  /** @type {Json | null} */
  #request = null;
  /** @type {Json[]} */
  #lines = [];
  #aborter = new AbortController();

  /** @param {View} view Marked busy until the result has come. @param {string} study */
  constructor(view, study) {
    this.view = view;
    this.study = study;
  }

  /** The lines that have come so far: a new list whenever it grows. @param {Json} request */
  linesOf(request) {
    if (!same(request, this.#request)) this.#start(request);
    return this.#lines;
  }

  /** @param {Json} request */
  async #start(request) {
    const { view } = this;
    this.#aborter.abort();
    [this.#request, this.#lines, this.#aborter] = [request, [], new AbortController()];
    const signal = AbortSignal.any([this.#aborter.signal, view.leaving.signal]);
    view.ariaBusy = "true";
    await stream(`studies/${this.study}`, request, signal, (line) => {
      if (signal.aborted) return;
      this.#lines = [...this.#lines, line];
      view.scene.redraw();
    }).catch(view.scene.report);
    if (!signal.aborted) view.ariaBusy = "false";
  }
}
