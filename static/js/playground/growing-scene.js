// A scene that takes in views after it has opened.

import { Scene } from "../stage/scene.js";

/** @import { Settings } from "../types.js" */
/** @import { View } from "../views/view.js" */

export class GrowingScene extends Scene {
  #tasks = 0;
  #loaded = Promise.resolve();

  /** @override */
  get busy() {
    return super.busy || this.#tasks > 0;
  }

  /** @override @param {Settings} settings @param {import("../stage/scene.js").Arrival} [arrival] */
  load(settings, arrival) {
    this.#loaded = super.load(settings, arrival);
    return this.#loaded;
  }

  /** The scene is busy until `task` ends. @param {() => Promise<unknown>} task */
  async during(task) {
    this.#tasks++;
    this.redraw();
    await task().catch(this.report);
    this.#tasks--;
    this.redraw();
  }

  /** @param {HTMLElement[]} elements Views that are on the page. */
  async mount(...elements) {
    const views = /** @type {View[]} */ (elements);
    const { isCovered } = this.views[0];
    for (const view of views) Object.assign(view, { isCovered }).attach(this);
    this.views.push(...views);
    this.redraw();
    if (!views.some(({ needs }) => needs.picture)) return;
    // The pictures in hand lack what these need. A load that is under way must first arrive where it was going.
    while (super.busy) await this.#loaded;
    await this.load(this.wanted);
  }

  /** @param {HTMLElement[]} elements */
  unmount(...elements) {
    for (const view of /** @type {View[]} */ (elements)) view.detach();
    this.views = this.views.filter((view) => !elements.includes(view));
  }
}
