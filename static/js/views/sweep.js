// What the views of a sweep share: running it, and choosing one of its settings.
//
// `study` holds the request's `decays`, `sizes` and `starts`. `view.setting` is the place of the chosen setting;
// without it, the one with the lowest mean validation error is chosen.

import { stream } from "../api.js";
import { Enquiry } from "../run/enquiry.js";
import { View } from "./view.js";

/** @typedef {{mean: number, best: number, worst: number, errors: number[]}} Spread */
/** @typedef {{place: number, hidden: number[], decay: number, seed: number, train: Spread, validation: Spread}} Setting */

export class Sweep extends View {
  /** By place, with gaps until the sweep has ended. @type {(Setting | undefined)[]} */
  settings = [];
  /** @type {number | undefined} */
  best;
  #enquiry = new Enquiry(this, (request, signal) => {
    [this.settings, this.best] = [[], undefined];
    return stream("studies/sweep", request, signal, ({ setting, result }) => {
      if (setting) this.settings = Object.assign([...this.settings], { [setting.place]: setting });
      this.best = result?.best;
      this.scene.redraw();
    });
  });

  get chosen() {
    return this.settings[this.scene.view.setting ?? this.best];
  }

  /** Another choice seals the test part again. @param {number} place */
  choose(place) {
    this.scene.change({ "view.setting": place, "view.opened": null });
  }

  /** @override */
  update() {
    const { data, model, method, study } = this.scene.settings;
    this.#enquiry.follow({ data, model, method, ...study });
    if (this.changed("sweep", this.settings, this.best, this.chosen)) this.show();
  }

  /** Draws the settings that are known. */
  show() {}
}
