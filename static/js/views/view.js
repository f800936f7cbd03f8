// A view is a custom element that draws one run of a scene. Its `run` attribute says which.

import { same } from "../paths.js";

/** @import { Shot } from "../types.js" */
/** @import { Scene } from "../stage/scene.js" */
/** @import { Timeline } from "../run/timeline.js" */

export class View extends HTMLElement {
  /**
   * The extras of /steps that it reads from each frame and from each picture, and whether a sparse history will not do.
   * With `ownCases` it asks for the few cases that it shows, and its scene does without the whole set.
   * @type {{frame?: string[], picture?: string[], everyStep?: boolean, ownCases?: boolean}}
   */
  needs = {};
  /** Whether a moving run changes only its canvas, and no text. */
  isAllCanvas = false;
  /** Set by `attach`. @type {Scene} */
  scene = /** @type {any} */ (null);
  /** Aborted when the scene leaves the stage. */
  leaving = new AbortController();
  /** Whether a question is open. A style sheet covers `data-answer`, but a canvas must hold its answers back itself. */
  isCovered = () => false;
  /** @type {Map<string, unknown[]>} */
  #seen = new Map();
  #isBuilt = false;

  /** @param {Scene} scene */
  attach(scene) {
    this.scene = scene;
    this.leaving = new AbortController();
    this.#seen.clear();
    if (!this.#isBuilt) this.build();
    this.#isBuilt = true;
    addEventListener("look", () => this.refresh(), { signal: this.leaving.signal });
  }

  detach() {
    this.leaving.abort();
  }

  /** Makes its elements, once. */
  build() {}

  /** Called for every frame on screen. A view that needs no run overrides this. */
  update() {
    if (this.scene.runs.size) this.draw(this.scene.shot(this.getAttribute("run") ?? undefined));
  }

  /** @param {Shot} _shot */
  draw(_shot) {}

  /** How many pixels across it draws the run's grid, if it does. @param {Timeline} _timeline */
  gridSide(_timeline) {
    return 0;
  }

  /** Draws everything afresh. */
  refresh() {
    this.#seen.clear();
    this.scene?.redraw();
  }

  /** Draws one thing afresh. @param {string} what As given to `changed` or `differs`. */
  forget(what) {
    this.#seen.delete(what);
    this.scene.redraw();
  }

  /** Whether any of these is another object or value than last time. @param {string} what @param {unknown[]} values */
  changed(what, ...values) {
    const last = this.#seen.get(what);
    this.#seen.set(what, values);
    return !last || last.length !== values.length || values.some((value, index) => value !== last[index]);
  }

  /** The same, for small values that are made anew each time. @param {string} what @param {unknown} value */
  differs(what, value) {
    const last = this.#seen.get(what);
    this.#seen.set(what, [value]);
    return !last || !same(last[0], value);
  }

  /** An attribute that holds JSON. @param {string} name @param {any} fallback */
  option(name, fallback) {
    return JSON.parse(this.getAttribute(name) ?? "null") ?? fallback;
  }
}
