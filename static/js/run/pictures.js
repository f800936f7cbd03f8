// The pictures of one run, fetched from /frames for the positions that the player is about to show.
// Between two steps they are pictures of tweened weights, so regions flow instead of jumping.

import { weighed } from "../api.js";
import { pack } from "../packing.js";
import { connection } from "./connection.js";

/** @import { Frame, Json, Pair, Picture, Points, Settings } from "../types.js" */
/** @import { Player } from "./player.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{include: string[], grid: Json | null, side: number}} Wish `side` is the plane's size in pixels. */

const MOST_HELD = 200;
/** In motion, pictures come in batches: a request for each would cost more than drawing it. */
const BATCH = 10;
/** Parts of a step. Positions fall on these, so that a replay finds its pictures held. */
const LATTICE = 32;

/** The two inputs that a plane shows, and their ranges. @param {Points} points @param {Settings["view"]} view */
export function axesOf(points, view) {
  const width = points.inputs.length;
  /** @type {number[]} */
  const chosen = view?.axes?.every((/** @type {number} */ input) => input < width) ? view.axes : [0, 1].slice(0, width);
  /** @type {Pair[]} */
  const bounds = view?.bounds?.length === width ? view.bounds : points.bounds;
  return chosen.map((input) => ({ input, min: bounds[input][0], max: bounds[input][1] }));
}

/** Pictures a second for each of its runs. @param {Player} player */
const rateOf = ({ timelines, drawnRate }) => Math.min(connection.rateFor(timelines.length), drawnRate);

export class Pictures {
  /** @type {Map<number, Picture>} */
  #held = new Map();
  #busy = false;

  /** @param {Timeline} timeline @param {Wish} wish */
  constructor(timeline, wish) {
    this.timeline = timeline;
    this.wish = wish;
  }

  /** What a run that replaces this one would ask for its first picture, if it is shown in the same way. */
  get preview() {
    const { include, grid } = this.wish;
    return grid && { include, grid: this.#withFineness(grid, false) };
  }

  /** Gets the first picture. @param {number} step @param {boolean} previewFits Whether a frame's preview is as wished. */
  async open(step, previewFits) {
    const frame = /** @type {Picture & Frame} */ (this.timeline.frameAt(step));
    if (previewFits && frame.step === step && frame.grid) this.#held.set(step, { ...frame, sharp: false });
    else await this.fetch([frame.step], false);
  }

  /** The nearest picture held. @param {number} position @returns {Picture} */
  at(position) {
    let nearest = Infinity;
    for (const held of this.#held.keys()) if (Math.abs(held - position) < Math.abs(nearest - position)) nearest = held;
    return this.#held.get(nearest) ?? {};
  }

  /** Fetches what the player will show next. @param {Player} player */
  keepUp(player) {
    if (this.#busy) return;
    const here = this.timeline.ended ? Math.min(player.position, this.timeline.head) : player.position;
    const isBlurred = player.mode === "rest" && this.#held.get(here)?.sharp === false;
    const wanted = isBlurred ? [here] : player.isMoving ? this.#ahead(player) : this.#around(player, here);
    if (wanted.length) this.fetch(wanted, isBlurred, player.isMoving ? player : undefined).catch(this.timeline.changed);
  }

  /** The picture on screen comes first and alone, so that it never waits for others. @param {Player} player @param {number} here */
  #around({ mode, start }, here) {
    const { head, isShort } = this.timeline;
    if (!this.#held.has(here)) return here <= head ? [here] : [];
    if (mode !== "rest") return [];
    const parts = connection.isThin ? 1 : 4;
    const all = isShort ? Array.from({ length: parts * head + 1 }, (_, index) => index / parts) : [];
    const near = [1, -1, 0.5, 0.25, 0.75].map((offset) => here + offset);
    const missing = [...near, ...all].filter((step) => step >= start && step <= head && !this.#held.has(step));
    return [...new Set(missing)].slice(0, BATCH);
  }

  /** Positions along the player's way, at the rate that the connection affords. @param {Player} player */
  #ahead(player) {
    const { head, ended, isShort } = this.timeline;
    const direction = Math.sign(player.goal - player.position) || 1;
    const last = direction > 0 ? Math.min(player.goal, head) : Math.max(player.goal, player.start);
    const keys = [...this.#held.keys()];
    const wanted = [];
    let [at, inHand] = [player.position, 0];
    while (wanted.length < BATCH && inHand <= BATCH && (last - at) * direction > 0) {
      const gap = Math.max(isShort ? 1 / 4 : 1 / 8, player.paceAt(at) / rateOf(player));
      const onward = keys.map((key) => (key - at) * direction).filter((way) => way > 1e-9 && way <= 1.5 * gap);
      const way = Math.min((last - at) * direction, onward.length ? Math.max(...onward) : gap);
      const next = Math.round((at + direction * way) * LATTICE) / LATTICE;
      if (next === at) break;
      at = next;
      if (!this.#held.has(at)) wanted.push(at);
      else if (!wanted.length) inHand += way / gap;
    }
    const waitsForTraining = wanted.length < BATCH && !ended && head < player.goal && inHand > BATCH / 3;
    return waitsForTraining ? [] : wanted;
  }

  /** @param {number[]} positions @param {boolean} sharp @param {Player} [moving] The player that they are for, if it moves. */
  async fetch(positions, sharp, moving) {
    const { timeline } = this;
    const { include, grid } = this.wish;
    if (!grid && !include.length) return;
    const { model } = timeline.settingsAt(positions[0]);
    const weights = positions.map((position) => timeline.weightsAt(position));
    // A picture that will be sharpened can do without the last digits of its weights.
    const bits = grid && !sharp && connection.isThin && model.kind === "mlp" ? 32 : 64;
    // It can also do without a long table, whose mistakes and notes then come with the sharp one.
    const isBare = grid && !sharp && timeline.hasManyRows && model.kind === "mlp";
    const request = {
      data: isBare ? undefined : timeline.run.data,
      model: { ...model, weights: null },
      weights: { shape: [weights.length, weights[0].length], data: pack(weights.flat(), bits), bits },
      include: isBare ? include.filter((extra) => extra === "units" || extra === "lines") : include,
      grid: grid && this.#withFineness(grid, sharp),
    };
    this.#busy = true;
    const [started, lasts] = [performance.now(), moving ? positions.length / rateOf(moving) : 0];
    const { reply, bytes } = await weighed("frames", request, timeline.aborter.signal);
    if (moving && positions.length === BATCH)
      connection.judge(lasts, (performance.now() - started) / 1000, moving.timelines.length * bytes);
    for (const [index, position] of positions.entries())
      this.#held.set(position, { ...reply.frames[index], sharp: sharp || !grid });
    const byDistance = [...this.#held.keys()].sort((a, b) => Math.abs(a - positions[0]) - Math.abs(b - positions[0]));
    for (const position of byDistance.slice(MOST_HELD)) this.#held.delete(position);
    this.#busy = false;
    timeline.changed();
  }

  /** Large networks get coarser pictures. @param {Json} grid @param {boolean} sharp */
  #withFineness(grid, sharp) {
    const [{ axes }, { side }, weightCount] = [grid, this.wish, this.timeline.frames[0].weights.length];
    const best = connection.isThin ? { points: 140, unitPoints: 28 } : { points: 220, unitPoints: 48 };
    const detail = sharp ? { ...best, shades: 256 } : connection.detail;
    const affordable = Math.sqrt(6e6 / weightCount) * (sharp ? 4 : 1);
    const points = Math.min(detail.points, Math.round(Math.max(32, Math.min(affordable, side / (sharp ? 3 : 7)))));
    return {
      ...grid,
      encoding: "uint8",
      axes: axes.map((/** @type {Json} */ axis) => ({ ...axis, points: axes.length > 1 ? points : 300 })),
      unit_points: Math.min(detail.unitPoints, Math.round(Math.max(12, affordable / 3))),
      rough: !sharp,
      // Along one axis the outputs are a curve's heights, where coarse shades would show as stairs.
      shades: axes.length > 1 ? detail.shades : 256,
    };
  }
}
