// A view's own request to the server, kept in step with the settings. The newest request wins.

import { assign } from "../dom.js";
import { same } from "../paths.js";

/** @import { Json } from "../types.js" */
/** @import { View } from "../views/view.js" */

export class Enquiry {
  /** @type {Json | null} */
  #request = null;
  /** @type {Error | null} */
  #refusal = null;
  #aborter = new AbortController();
  #isBusy = false;

  /**
   * @param {View} view It is `aria-busy` while the answer is on its way.
   * @param {(request: Json, signal: AbortSignal) => Promise<unknown>} ask
   * @param {{patient?: boolean}} [options] A patient enquiry lets an answer arrive before it asks again, which
   *   suits a quick request that changes with every frame.
   */
  constructor(view, ask, { patient = false } = {}) {
    this.view = view;
    this.ask = ask;
    this.patient = patient;
  }

  /** Asks, unless this is what it asked last. @param {Json} request */
  follow(request) {
    const { scene, leaving } = this.view;
    if (same(request, this.#request)) {
      // A scene forgets its error when any setting changes, but this request is still refused.
      if (this.#refusal && !scene.error) scene.report(this.#refusal);
      return;
    }
    if (this.patient && this.#isBusy) return;
    this.#aborter.abort();
    [this.#request, this.#refusal, this.#aborter] = [request, null, new AbortController()];
    const signal = AbortSignal.any([this.#aborter.signal, leaving.signal]);
    this.#setBusy(true);
    this.ask(request, signal)
      .catch((error) => {
        if (!signal.aborted) this.#refusal = error;
      })
      .then(() => signal.aborted || this.#setBusy(false));
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    assign(this.view, { "aria-busy": String(isBusy) });
    this.view.scene.redraw();
  }
}
