// The frames of one run, in order of step. Subclasses say where they come from.

import { post } from "../api.js";
import { same } from "../paths.js";

/** @import { Frame, Json, Points, Settings } from "../types.js" */

/** @typedef {new (run: Settings, include: string[], changed: (error?: Error) => void) => Timeline} Source */

export const MANY_ROWS = 5000;

/** Timelines by the name that a scene's `source` gives. @type {Map<string, Source>} */
export const sources = new Map();

/** @param {number[]} from @param {number[]} to @param {number} mix */
export const blend = (from, to, mix) => (mix >= 1 ? to : from.map((value, i) => value + (to[i] - value) * mix));

/** The request for points that is under way. @type {{data: Json, reply: Promise<Points>} | null} */
let asked = null;

/** Runs that open together on the same data share one request. @param {Json} data */
function pointsOf(data) {
  if (!asked || !same(asked.data, data)) {
    const reply = post("data", { data }).finally(() => {
      asked = null;
    });
    asked = { data, reply };
  }
  return asked.reply;
}

export class Timeline {
  /** @type {Frame[]} */
  frames = [];
  /** Whether a view draws its cases, which must then be fetched. */
  hasPoints = true;
  /** Filled in by `open`, if it has them. @type {Points} */
  points = /** @type {any} */ (null);
  status = "running";
  reason = "";
  /** Under early stopping, the step with the lowest validation loss. @type {number | null} */
  bestStep = null;
  /** What a step is called. */
  stepName = "Step";
  /** Whether there are few enough steps to hold a picture of each. */
  isShort = false;
  /** Steps that a lesson stops at, which even a sparse history must have. @type {number[]} */
  landmarks = [];
  /** Whether a view reads steps that a thin connection would otherwise go without. */
  isDense = false;
  /** A picture to ask for with the opening frame, which spares a trip. @type {{include: string[], grid: Json} | null} */
  preview = null;
  aborter = new AbortController();

  /** @param {Settings} run @param {string[]} include @param {(error?: Error) => void} changed */
  constructor(run, include, changed) {
    this.run = run;
    this.include = include;
    this.changed = changed;
  }

  /** Resolves once there is a first frame. @param {Timeline} [previous] The run that this one replaces. */
  async open(previous) {
    if (!this.hasPoints) return this.begin(previous);
    const { data } = this.run;
    const known = previous && same(previous.run.data, data) ? previous.points : null;
    [this.points] = await Promise.all([known ?? pointsOf(data), this.begin(previous)]);
  }

  close() {
    this.aborter.abort();
  }

  /** @param {Timeline} [_previous] @returns {Promise<void>} */
  async begin(_previous) {}

  /**
   * Resolves once `step` or the end of the run is held, or is no longer wanted.
   * @param {number} _step @param {() => boolean} _wanted @returns {Promise<void>}
   */
  async reach(_step, _wanted) {}

  /** Keeps frames coming for a player that is at `position`. @param {number} _position @param {number} _pace */
  keepAhead(_position, _pace) {}

  /** The model and method at a step, with their defaults filled in. @param {number} _step @returns {{model: Json, method: Json}} */
  settingsAt(_step) {
    return { model: this.run.model, method: this.run.method ?? {} };
  }

  get ended() {
    return this.status !== "running";
  }

  /** How many cases it holds. */
  get rows() {
    return this.points?.x.length ?? 0;
  }

  /** Whether there are so many rows that sending them, or judging each, holds an animation up. */
  get hasManyRows() {
    return this.rows > MANY_ROWS;
  }

  /** Steps a second, that it can be played at. */
  get mostPace() {
    return Infinity;
  }

  /** The last step held. */
  get head() {
    return this.frames.at(-1)?.step ?? 0;
  }

  /** The last step, or the furthest that it could be. */
  get end() {
    return this.head;
  }

  /** The place in `frames` of the first frame at or after `position`, or of the last. @param {number} position */
  indexAt(position) {
    let [low, high] = [0, this.frames.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.frames[middle].step < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {number} position */
  frameAt(position) {
    return this.frames[this.indexAt(position)];
  }

  /** @param {number} step */
  framesUpTo(step) {
    return this.frames.slice(0, this.indexAt(step) + 1);
  }

  /** @param {number} position */
  around(position) {
    const index = this.indexAt(position);
    const [before, after] = [this.frames[Math.max(0, index - 1)], this.frames[index]];
    const mix = before === after ? 1 : Math.min(1, (position - before.step) / (after.step - before.step));
    return { before, after, mix };
  }

  /** @param {number} position */
  weightsAt(position) {
    const { before, after, mix } = this.around(position);
    return blend(before.weights, after.weights, mix);
  }
}
