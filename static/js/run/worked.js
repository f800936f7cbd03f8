// Timelines for short runs, which are trained to their end and then have their working added to each frame.
// The working arrives with the frames, so a table can never lag behind the picture beside it.

import { post } from "../api.js";
import { sources } from "./timeline.js";
import { Training } from "./training.js";

/** @import { Frame, Json, Points } from "../types.js" */
/** @import { Scene } from "../stage/scene.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{products: number[][][], sums: number[][], activations: number[][], outputs: number[][]}} Layer */

class Worked extends Training {
  /** @override @param {Timeline} [previous] */
  async open(previous) {
    await super.open(previous);
    await this.reach(Infinity, () => true);
    await this.work();
  }

  /** @returns {Promise<void>} */
  async work() {}

  /** @param {string} route @param {Json} fields */
  ask(route, fields) {
    const { data, model } = this.run;
    return post(route, { data, model, ...fields }, this.aborter.signal);
  }

  get weights() {
    return this.frames.map(({ weights }) => weights);
  }
}

/** Adds `layers`. If `study.reference` has weights to compare with, their layers are each frame's `reference`. */
class ResponseTables extends Worked {
  /** @override */
  async work() {
    const { reference, include } = this.run.study ?? {};
    const weights = reference ? [...this.weights, reference] : this.weights;
    const { frames } = await this.ask("response-table", { weights, include });
    for (const [index, frame] of this.frames.entries())
      Object.assign(frame, { layers: frames[index], reference: frames[this.frames.length] });
  }
}

/** Adds `slide`, and `pass` to the last frame of each pass. */
class DeltaTrace extends Worked {
  /** @override */
  async work() {
    const { slides, passes } = await this.ask("delta-trace", { method: this.run.method });
    for (const frame of this.frames) {
      const pass = frame.case?.ends_pass ? passes[frame.case.pass_index] : undefined;
      Object.assign(frame, { slide: slides[frame.step - 1], pass });
    }
  }
}

/** Adds `hidden`, with a mesh if `study.axes` describes one. */
class HiddenSpaces extends Worked {
  /** @override */
  async work() {
    const { frames } = await this.ask("hidden-space", { weights: this.weights, axes: this.run.study?.axes });
    for (const [index, frame] of this.frames.entries()) Object.assign(frame, { hidden: frames[index] });
  }
}

sources.set("response-table", ResponseTables).set("delta-trace", DeltaTrace).set("hidden-space", HiddenSpaces);

/** A frame, with what these timelines add to it. @param {Frame} frame @returns {Json} */
export const workingOf = (frame) => frame;

/** @param {Frame} frame @returns {Layer[]} */
export const layersOf = (frame) => workingOf(frame).layers ?? [];

/** The case under the pointer, or else the one that `view.row` names. @param {Scene} scene @param {Points} points @returns {number} */
export const chosenRow = ({ pointed, view }, { x }) => [pointed.row, view.row, 0].find((row) => x[row]);
