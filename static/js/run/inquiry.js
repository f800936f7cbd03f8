// A question that a view puts to the engine about the frame on screen. One is asked at a time, and the newest wins.

import { post } from "../api.js";
import { same } from "../paths.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { View } from "../views/view.js" */

export class Inquiry {
  /** @type {{request: Json, reply: Json | null} | null} */
  #answered = null;
  #waiting = false;

  /** @param {View} view @param {string} route */
  constructor(view, route) {
    this.view = view;
    this.route = route;
  }

  /**
   * The latest reply about this data and shape of network. The view is marked busy while a newer one is due.
   * @param {Shot} shot @param {Json} [fields]
   */
  about({ timeline, model, frame }, fields) {
    const request = { data: timeline.run.data, model: { ...model, weights: frame.weights }, ...fields };
    const last = this.#answered;
    const isCurrent = same(request, last?.request);
    this.view.ariaBusy = String(!isCurrent);
    if (!isCurrent && !this.#waiting) this.#ask(request);
    return last && same(last.request.data, request.data) && same(last.request.model.hidden, model.hidden)
      ? last.reply
      : null;
  }

  /** @param {Json} request */
  async #ask(request) {
    const { scene, leaving } = this.view;
    this.#waiting = true;
    const reply = await post(this.route, request, leaving.signal).catch(scene.report);
    this.#answered = { request, reply: reply ?? null };
    this.#waiting = false;
    scene.redraw();
  }
}
