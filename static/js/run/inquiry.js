// An enquiry about the frame on screen, whose last answer a view can draw while it waits for the next.

import { post } from "../api.js";
import { same } from "../paths.js";
import { Enquiry } from "./enquiry.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { View } from "../views/view.js" */

export class Inquiry {
  /** @type {{request: Json, reply: Json} | null} */
  #answered = null;
  #enquiry;

  /** @param {View} view @param {string} route */
  constructor(view, route) {
    /** @type {(request: Json, signal: AbortSignal) => Promise<void>} */
    const ask = async (request, signal) => {
      this.#answered = { request, reply: await post(route, request, signal) };
    };
    this.#enquiry = new Enquiry(view, ask, { patient: true });
  }

  /**
   * The latest reply about this data and shape of network. The view is marked busy while a newer one is due.
   * @param {Shot} shot @param {Json} [fields]
   */
  about({ timeline, model, frame }, fields) {
    const request = { data: timeline.run.data, model: { ...model, weights: frame.weights }, ...fields };
    const last = this.#answered;
    this.#enquiry.follow(request);
    return last && same(last.request.data, request.data) && same(last.request.model.hidden, model.hidden)
      ? last.reply
      : null;
  }
}
