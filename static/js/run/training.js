// A timeline fed by /steps. It trains a little ahead of the player and keeps a bounded, thinned history.
// An edit in mid-run starts a new leg from the weights at that step; the timeline joins the legs.

import { post } from "../api.js";
import { whole } from "../format.js";
import { same } from "../paths.js";
import { connection } from "./connection.js";
import { MANY_ROWS, sources, Timeline } from "./timeline.js";

/** @import { Frame, Json, Leg } from "../types.js" */

/** Frames times weights: in one reply, and in the whole history. */
const REPLY_NUMBERS = 200_000;
const HISTORY_NUMBERS = 3_000_000;
/** A jump over more numbers than this brings every fourth frame at most. */
const JUMP_NUMBERS = 160_000;
const JUMP_STRIDE = 4;
const SMO_STEPS = 500;
/** Steps a second, until a run has been timed. */
const USUAL_PACE = 200;
/** Frames times rows, in a second of playing. Judging a long table for one frame costs as much as five steps. */
const JUDGED_ROWS = 600_000;
/** On a thin connection, the gap between frames is this share of the steps so far. */
const SPARSE_GAP = 1 / 14;
/** And a state longer than this is not carried: the leg is trained again from its start, to many times as far. */
const HEAVY_STATE = 12_000;
const RETRAIN_GROWTH = 20;
const FIRST_STRETCH = 60;
/** Edits come in runs. Training far ahead of one would slow the next, so at rest it waits this long. */
const SETTLING_MILLISECONDS = 1000;

export class Training extends Timeline {
  /** The newest reply for each leg that has begun. @type {Json[]} */
  replies = [];
  /** The request under way. @type {Promise<void> | null} */
  #fetching = null;
  /** As the last request found. */
  #measuredPace = 0;
  /** The model that the newest leg starts from. @type {Json} */
  #startModel = {};
  #isSettling = false;

  /** @returns {Leg[]} */
  get legs() {
    const { past = [], from = 0, model, method } = this.run;
    return [...past, { from, model, method }];
  }

  /** @override */
  get end() {
    const maxSteps = this.replies[this.legs.length - 1]?.method.max_steps ?? 0;
    return this.ended ? this.head : (this.run.from ?? 0) + maxSteps;
  }

  /** A player that caught up with a slow run would go in fits and starts. @override */
  get mostPace() {
    return this.hasManyRows && !this.ended ? 0.6 * this.#stepsASecond : Infinity;
  }

  /** @override @param {number} step */
  settingsAt(step) {
    const leg = this.legs.findLastIndex(({ from }, index) => from <= step && index < this.replies.length);
    const { model, method } = this.replies[Math.max(0, leg)];
    return { model, method };
  }

  /** @override @param {Timeline} [previous] */
  async begin(previous) {
    const { past = [], from = 0, data } = this.run;
    const goesOn =
      previous instanceof Training &&
      past.length > 0 &&
      same(previous.run.data, data) &&
      same(previous.legs.slice(0, past.length), past) &&
      previous.frameAt(from).step === from &&
      (this.run.model.weights || !previous.legs.some((leg) => leg.from === from && leg.model.weights));
    if (goesOn) {
      this.frames.push(...previous.framesUpTo(from));
      this.replies = previous.replies.slice(0, past.length);
    }
    await this.#beginLeg();
    if (!previous) return;
    this.#isSettling = true;
    setTimeout(() => {
      this.#isSettling = false;
      this.changed();
    }, SETTLING_MILLISECONDS);
  }

  /** @override @param {number} step @param {() => boolean} wanted */
  async reach(step, wanted) {
    while (wanted() && !this.ended && (this.head < step || this.#nextLeg?.from === this.head)) {
      await (this.#fetching ?? this.#fetch(step, this.#strideOfJump(step)));
    }
  }

  /** @override @param {number} position @param {number} pace */
  keepAhead(position, pace) {
    if (this.ended || this.#fetching || (this.#isSettling && !pace && this.head > position)) return;
    // A class presses Play together. So a short first stretch gets each going, and the rest is fetched at once.
    const thinAhead = this.head - (this.run.from ?? 0) < FIRST_STRETCH ? FIRST_STRETCH : 4 * this.#stepsASecond;
    const affordable = Math.min(this.#framesAReply, connection.isThin ? thinAhead : this.#stepsASecond);
    const ahead = Math.ceil(Math.max(8, affordable, (connection.isThin ? 4 : 1.5) * pace));
    if (this.head - position > ahead / 2) return;
    const judged = this.hasManyRows ? JUDGED_ROWS / this.rows : 600;
    const every = Math.max(1, Math.floor(pace / Math.min(judged, this.#framesAReply)));
    this.#fetch(Math.ceil(position) + ahead, every).catch(this.changed);
    this.#thin(position);
  }

  /** Sending every frame of a long jump would take as long as training it. @param {number} step */
  #strideOfJump(step) {
    const steps = Math.min(step, this.end) - this.head;
    const stride = steps * this.frames[0].weights.length > JUMP_NUMBERS ? JUMP_STRIDE : 1;
    return Math.max(stride, this.hasManyRows ? Math.floor((steps * this.rows) / (4 * JUDGED_ROWS)) : 1);
  }

  get #stepsASecond() {
    return this.#measuredPace || USUAL_PACE * Math.min(1, MANY_ROWS / this.rows);
  }

  get #framesAReply() {
    return Math.min(1500, Math.max(10, Math.floor(REPLY_NUMBERS / this.frames[0].weights.length)));
  }

  /** @returns {Leg | undefined} */
  get #nextLeg() {
    return this.legs[this.replies.length];
  }

  /** @param {number} step @param {number} every */
  #fetch(step, every) {
    const [leg, next] = [this.replies.length - 1, this.#nextLeg];
    const isOver = next && (this.head >= next.from || this.replies[leg].status !== "running");
    const request = isOver ? this.#beginLeg() : this.#train(leg, step, every);
    this.#fetching = request.then(() => {
      this.#fetching = null;
      this.changed();
    });
    return this.#fetching;
  }

  async #beginLeg() {
    const leg = this.replies.length;
    const { model, method } = this.legs[leg];
    const weights = model.weights ?? this.frames.at(-1)?.weights;
    // A run can start again from its weights. Only a thin connection needs the state, to see how heavy it is.
    const start = { model: { ...model, weights }, method, steps: 0, resumable: connection.isThin };
    await this.#request(leg, leg === this.legs.length - 1 ? { ...start, ...this.preview } : start);
    this.#startModel = this.replies[leg].model;
    const name = this.replies[leg].step_name;
    this.stepName = name[0].toUpperCase() + name.slice(1);
  }

  /** @param {number} leg @param {number} step @param {number} leastEvery */
  async #train(leg, step, leastEvery) {
    const { model, method, state } = this.replies[leg];
    const { from } = this.legs[leg];
    const done = state?.step ?? this.head - from;
    const isSparse = connection.isThin && !this.isDense && model.kind !== "unit";
    const retrains = done ? !state : isSparse && (state?.values.data.length ?? Infinity) > HEAVY_STATE;
    const stretched = retrains ? RETRAIN_GROWTH * done : done;
    const wanted = Math.max(step - from, stretched);
    // SMO ends long before its limit, which is therefore no guide to how sparse its frames may be.
    const most = method.name === "smo" ? stretched + SMO_STEPS : Infinity;
    const goal = Math.max(done + 1, Math.min(wanted, most, (this.#nextLeg?.from ?? this.end) - from));
    let every = Math.max(leastEvery, Math.round((goal - done) / this.#framesAReply));
    // A unit's errors are counted by pass, so a sparse history keeps the ends of passes.
    const cases = model.kind === "unit" ? (this.points.parts.train?.length ?? 1) : 1;
    if (every > 1) every = cases * Math.ceil(every / cases);
    const marks = [...this.landmarks, step].map((mark) => mark - from).filter((mark) => mark > done && mark < goal);
    const frames =
      isSparse || retrains
        ? { every: goal, at: [...sparse(done, goal, every), ...marks] }
        : { every, at: [...marks, goal] };
    const start = retrains
      ? { model: this.#startModel, steps: goal, resumable: false }
      : { model, state, steps: goal - done };
    const started = performance.now();
    await this.#request(leg, { ...start, ...frames, method });
    const reached = this.replies[leg].state?.step ?? goal;
    this.#measuredPace = (1000 * (reached - done)) / (performance.now() - started);
  }

  /** @param {number} leg @param {Json} body */
  async #request(leg, body) {
    const request = { ...body, data: this.run.data, include: [...this.include, ...(body.include ?? [])] };
    const { frames, ...reply } = await post("steps", request, this.aborter.signal);
    const { from } = this.legs[leg];
    const best = reply.status === "running" || reply.status === "diverged" ? null : reply.best_step;
    // The run has gone back to its best step, so a sparse history needs that frame too.
    const isSent = frames.some((/** @type {Frame} */ { step }) => step === best);
    if (best !== null && !isSent && this.frameAt(from + best)?.step !== from + best)
      frames.push({ ...(await this.#frameOf(reply.model)), step: best });
    while (!body.steps && this.frames.length && this.head >= from) this.frames.pop();
    for (const frame of frames) {
      const step = from + frame.step;
      const place = step > this.head ? this.frames.length : this.indexAt(step);
      if (this.frames[place]?.step !== step) this.frames.splice(place, 0, { ...frame, step });
    }
    this.replies[leg] = reply;
    if (leg === this.legs.length - 1) {
      this.status = reply.status;
      this.reason = countedFrom(from, reply);
      this.bestStep = reply.best_step === null ? null : from + reply.best_step;
    }
  }

  /** @param {Json} model @returns {Promise<Frame>} */
  async #frameOf(model) {
    const request = { data: this.run.data, model, weights: [model.weights], include: this.include };
    return { ...(await post("frames", request, this.aborter.signal)).frames[0], weights: model.weights };
  }

  /** Keeps recent steps whole and earlier ones evenly on a log scale, where the most happens. @param {number} position */
  #thin(position) {
    const most = Math.min(8000, Math.max(200, Math.floor(HISTORY_NUMBERS / this.frames[0].weights.length)));
    if (this.frames.length <= most) return;
    const recent = this.indexAt(position) - most / 8;
    const gap = Math.log1p(this.head) / (most / 2);
    const joins = new Set([...this.legs.map(({ from }) => from), ...this.landmarks, this.bestStep]);
    let kept = -Infinity;
    this.frames = this.frames.filter((/** @type {Frame} */ frame, index) => {
      const place = Math.log1p(frame.step);
      const keep = index >= recent || place - kept >= gap || joins.has(frame.step);
      if (keep) kept = place;
      return keep;
    });
  }
}

/** Steps between two, ever further apart as the player's pace rises. @param {number} done @param {number} goal @param {number} least */
function sparse(done, goal, least) {
  const steps = [];
  for (let step = done; step < goal; step += Math.max(least, Math.floor(step * SPARSE_GAP))) steps.push(step);
  return steps.slice(1);
}

/** The engine knows only the newest leg, and counts its steps from 0. @param {number} from @param {Json} reply */
function countedFrom(from, { reason, step_name }) {
  if (!from || !/\b(step|epoch|pass) \d|\d (step|epoch)/i.test(reason)) return reason;
  return `Counting from the edit at ${step_name} ${whole(from)}: ${reason[0].toLowerCase()}${reason.slice(1)}`;
}

sources.set("steps", Training);
