// The pictures of one run, fetched from /frames for the positions that the player is about to show.
// Between two steps they are pictures of tweened weights, so regions flow instead of jumping.

import { pack, post } from "../api.js";

/** @import { Json, Pair, Picture, Points, Settings } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{include: string[], grid: Json | null, side: number}} Wish `side` is the plane's size in pixels. */

const MOST_HELD = 200;
const BATCH = 10;

/** The two inputs that a plane shows, and their ranges. @param {Points} points @param {Settings["view"]} view */
export function axesOf(points, view) {
  const width = points.inputs.length;
  /** @type {number[]} */
  const chosen = view?.axes?.every((/** @type {number} */ input) => input < width) ? view.axes : [0, 1].slice(0, width);
  /** @type {Pair[]} */
  const bounds = view?.bounds?.length === width ? view.bounds : points.bounds;
  return chosen.map((input) => ({ input, min: bounds[input][0], max: bounds[input][1] }));
}

export class Pictures {
  /** @type {Map<number, Picture & {sharp: boolean}>} */
  #held = new Map();
  #busy = false;

  /** @param {Timeline} timeline @param {Wish} wish */
  constructor(timeline, wish) {
    this.timeline = timeline;
    this.wish = wish;
  }

  /** The nearest picture held. @param {number} position @returns {Picture} */
  at(position) {
    let nearest = Infinity;
    for (const held of this.#held.keys()) if (Math.abs(held - position) < Math.abs(nearest - position)) nearest = held;
    return this.#held.get(nearest) ?? {};
  }

  /** @param {number[]} plan Positions in the order of need. @param {boolean} resting Whether the first stays on screen. */
  keepUp(plan, resting) {
    if (this.#busy) return;
    const { head, ended } = this.timeline;
    const positions = [...new Set(plan.map((position) => (ended ? Math.min(position, head) : position)))];
    const missing = positions.filter((position) => position <= head && !this.#held.has(position));
    // In motion, pictures come in batches: a request for each would cost more than drawing it.
    if (!resting && missing.length < BATCH && positions.indexOf(missing[0]) > BATCH) return;
    const blurred = resting && this.#held.get(positions[0])?.sharp === false;
    // The picture on screen comes first and alone, so that it never waits for those after it.
    const wanted = blurred ? [positions[0]] : missing.slice(0, missing[0] === positions[0] && resting ? 1 : BATCH);
    if (wanted.length) this.fetch(wanted, blurred).catch(this.timeline.changed);
  }

  /** @param {number[]} positions @param {boolean} sharp */
  async fetch(positions, sharp) {
    const { timeline } = this;
    const { include, grid, side } = this.wish;
    if (!grid && !include.length) return;
    const { model } = timeline.settingsAt(positions[0]);
    const weights = positions.map((position) => timeline.weightsAt(position));
    // Large networks get coarser pictures while they move.
    const affordable = Math.sqrt(6e6 / weights[0].length) * (sharp ? 4 : 1);
    const points = Math.round(
      Math.max(32, Math.min(affordable, sharp ? Math.min(220, side / 3) : Math.min(84, side / 7))),
    );
    this.#busy = true;
    const request = {
      data: timeline.run.data,
      model: { ...model, weights: null },
      weights: { shape: [weights.length, weights[0].length], data: pack(weights.flat()) },
      include,
      grid: grid && {
        ...grid,
        axes: grid.axes.map((/** @type {Json} */ axis) => ({ ...axis, points: grid.axes.length > 1 ? points : 300 })),
        unit_points: Math.round(Math.min(sharp ? 48 : 24, Math.max(12, affordable / 3))),
        encoding: "uint8",
      },
    };
    const { frames } = await post("frames", request, timeline.aborter.signal);
    for (const [index, position] of positions.entries())
      this.#held.set(position, { ...frames[index], sharp: sharp || !grid });
    const byDistance = [...this.#held.keys()].sort((a, b) => Math.abs(a - positions[0]) - Math.abs(b - positions[0]));
    for (const position of byDistance.slice(MOST_HELD)) this.#held.delete(position);
    this.#busy = false;
    timeline.changed();
  }
}
