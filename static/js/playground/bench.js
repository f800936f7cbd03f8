// The playground's scene: edits follow its rules, and can be undone.

import { GrowingScene } from "./growing-scene.js";
import { edited, goesOn, restarted } from "./rules.js";

/** @import { Json, SceneSpec, Settings } from "../types.js" */

/** @typedef {{settings: Settings, step: number}} Moment */

const MOST_UNDONE = 100;

export class Bench extends GrowingScene {
  /** @type {Moment[]} */
  undone = [];
  /** @type {Moment[]} */
  done = [];
  /** While a pointer is down, its edits are one edit: a stroke of paint, or a slider's drag. */
  #gesture = { held: false, recorded: false };

  /** @param {HTMLElement} root @param {SceneSpec} spec @param {string[]} generated The sets that take a size and noise. */
  constructor(root, spec, generated) {
    super(root, spec);
    this.generated = generated;
    for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
      addEventListener(
        type,
        () => Object.assign(this.#gesture, { held: type === "pointerdown", recorded: false }),
        true,
      );
    }
  }

  /** @override @param {Json} changes */
  change(changes) {
    if (!this.ready) return Promise.resolve();
    const { player } = this;
    const { method, points, timeline } = this.shot();
    const step = timeline.frameAt(player.step).step;
    const settings = edited(this.wanted, changes, { step, method, classes: points.classes, generated: this.generated });
    if (!goesOn(changes)) return this.#edit(settings);
    // A weight that is typed in holds the run still, so that its effect can be seen.
    const plays = !("model.weights" in changes) && (player.mode === "play" || (player.atEnd && step > 0));
    return this.#edit(settings, { step, play: plays ? Infinity : undefined });
  }

  /** Trains again from step 0. @param {Json} changes */
  replay(changes = {}) {
    const { method, points } = this.shot();
    const now = { step: 0, method, classes: points.classes, generated: this.generated };
    return this.#edit(edited(restarted(this.wanted), changes, now), { step: 0, play: Infinity });
  }

  undo() {
    return this.#return(this.done, this.undone);
  }

  redo() {
    return this.#return(this.undone, this.done);
  }

  /** @returns {Moment} */
  get #moment() {
    return { settings: this.wanted, step: this.player.step };
  }

  /** @param {Settings} settings @param {import("../stage/scene.js").Arrival} [arrival] */
  async #edit(settings, arrival) {
    const [before, isNew] = [this.#moment, !(this.#gesture.held && this.#gesture.recorded)];
    this.#gesture.recorded = true;
    if (isNew) this.done = [...this.done.slice(-MOST_UNDONE), before];
    await this.load(settings, arrival);
    // An edit that was refused changed nothing, so there is nothing to undo.
    if (this.settings === before.settings) this.done = this.done.filter((moment) => moment !== before);
    else this.undone = [];
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  #return(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#moment);
    return this.load(moment.settings, { step: moment.step });
  }
}
