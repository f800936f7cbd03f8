// A view's own request to the server, kept in step with the settings. The newest request wins.

import { post, stream } from "../api.js";
import { assign } from "../dom.js";
import { same } from "../paths.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { View } from "../views/view.js" */

/** A view may have several, and is busy until all are answered. @type {Set<Enquiry>} */
const unanswered = new Set();

export class Enquiry {
  /** @type {Json | null} */
  #request = null;
  /** @type {Error | null} */
  #refusal = null;
  #aborter = new AbortController();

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
    if (this.patient && unanswered.has(this)) return;
    this.#aborter.abort();
    [this.#request, this.#refusal, this.#aborter] = [request, null, new AbortController()];
    const { signal: replaced } = this.#aborter;
    const signal = AbortSignal.any([replaced, leaving.signal]);
    this.#setBusy(true);
    this.ask(request, signal)
      .catch((error) => {
        if (!signal.aborted) this.#refusal = error;
      })
      .then(() => replaced.aborted || this.#setBusy(false));
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    if (isBusy) unanswered.add(this);
    else unanswered.delete(this);
    assign(this.view, { "aria-busy": String([...unanswered].some(({ view }) => view === this.view)) });
    this.view.scene.redraw();
  }
}

/** An enquiry about the frame on screen, whose last answer a view can draw while it waits for the next. */
export class FrameEnquiry {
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

/** An enquiry whose answer is a study, and comes line by line. */
export class StudyEnquiry {
  /** @type {Json[]} */
  #lines = [];
  #enquiry;

  /** @param {View} view @param {string} study */
  constructor(view, study) {
    this.#enquiry = new Enquiry(view, (request, signal) => {
      this.#lines = [];
      return stream(`studies/${study}`, request, signal, (line) => {
        if (signal.aborted) return;
        this.#lines = [...this.#lines, line];
        view.scene.redraw();
      });
    });
  }

  /** The lines that have come so far: a new list whenever it grows. @param {Json} request */
  linesOf(request) {
    this.#enquiry.follow(request);
    return this.#lines;
  }
}
