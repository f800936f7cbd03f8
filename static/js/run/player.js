// The playhead that a scene's runs share. Its position is a step, or part of the way between two.

/** @import { Frame } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */

/** A network changes most at first, so its pace doubles by this step and goes on rising. */
const QUICKENING = 25;
/** How far into a unit's step its case has been marked, while its line has yet to move. */
export const CASE_MARKED = 0.2;
export const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  /** @type {"rest" | "play" | "glide" | "jump"} */
  mode = "rest";
  position = 0;
  goal = 0;
  speed = 1;
  /** Frames a second, while drawing falls behind. More pictures than that would never be seen. */
  drawnRate = Infinity;
  /** @type {Timeline[]} */
  timelines = [];
  #glidePace = 1;

  /** @param {number} basePace Steps a second. @param {() => void} changed */
  constructor(basePace, changed) {
    this.basePace = basePace;
    this.changed = changed;
  }

  /** The run that goes furthest. */
  get lead() {
    return this.timelines.reduce((lead, timeline) => (timeline.head > lead.head ? timeline : lead));
  }

  get start() {
    return this.lead.frames[0].step;
  }

  get end() {
    return Math.max(...this.timelines.map((timeline) => timeline.end));
  }

  /** The furthest step that every run can show. */
  get head() {
    return Math.min(this.lead.head, ...this.timelines.filter(({ ended }) => !ended).map(({ head }) => head));
  }

  get ended() {
    return this.timelines.every(({ ended }) => ended);
  }

  /** The step whose numbers are on screen. */
  get step() {
    return this.lead.frameAt(this.mode === "glide" || this.mode === "rest" ? this.goal : this.position).step;
  }

  get atEnd() {
    return this.ended && this.step >= this.end;
  }

  get #isUnit() {
    return this.lead.run.model.kind === "unit";
  }

  get pace() {
    return this.paceAt(this.position);
  }

  /** Steps a second. @param {number} position */
  paceAt(position) {
    if (this.mode === "glide") return this.#glidePace;
    const quickens = !this.#isUnit && !this.lead.isShort;
    const pace = this.basePace * this.speed * (quickens ? Math.min(16, 1 + position / QUICKENING) : 1);
    return Math.min(pace, this.lead.mostPace);
  }

  /** @param {number} goal */
  play(goal = Infinity) {
    if (this.atEnd) this.position = this.start;
    this.#head("play", goal);
  }

  pause() {
    this.seek(this.step);
  }

  toggle() {
    if (this.mode === "play" || this.mode === "jump") this.pause();
    else this.play();
  }

  /** Goes straight there, or as far as training has got. @param {number} goal */
  seek(goal) {
    this.#head("jump", goal);
    this.advance(0);
    if (this.mode !== "jump") return;
    for (const timeline of this.timelines) timeline.reach(goal, () => this.mode === "jump").catch(timeline.changed);
  }

  /** Rests between two steps, as under a slider. @param {number} position */
  hold(position) {
    this.position = Math.min(position, this.head);
    this.#head("rest", Math.round(this.position));
  }

  /** Glides to the nearest frame, in a direction, that passes `test`. @param {number} direction @param {(frame: Frame) => boolean} test */
  nudge(direction, test = () => true) {
    const { frames } = this.lead;
    const from = this.mode === "glide" ? Math.min(this.goal, this.end) : this.step;
    let index = this.lead.indexAt(from) + direction;
    while (index > 0 && index < frames.length - 1 && !test(frames[index])) index += direction;
    const beyond = direction > 0 && !this.ended ? from + 1 : from;
    this.glide(frames[index]?.step ?? beyond);
  }

  /** @param {number} goal */
  glide(goal) {
    const seconds = this.#isUnit ? 0.55 : 0.25;
    this.#glidePace = Math.max(1, Math.abs(goal - this.position)) / seconds;
    this.#head("glide", goal);
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (this.mode === "rest") return;
    const goal = Math.max(this.start, Math.min(this.goal, this.head));
    const instant = this.mode === "jump" || (this.mode === "glide" && STILLNESS.matches);
    const reach = instant ? Infinity : this.pace * seconds;
    const gap = goal - this.position;
    this.position = Math.abs(gap) <= reach ? goal : this.position + Math.sign(gap) * reach;
    if (this.position === goal && (this.goal <= goal || this.ended)) {
      this.position = this.goal = this.lead.frameAt(goal).step;
      this.mode = "rest";
    }
  }

  /** Where moving things are drawn. With reduced motion, that is never between two steps. */
  get drawnAt() {
    return STILLNESS.matches ? this.step : this.position;
  }

  get isMoving() {
    return this.mode === "play" || this.mode === "glide";
  }

  /** @param {Player["mode"]} mode @param {number} goal */
  #head(mode, goal) {
    this.mode = mode;
    this.goal = goal;
    this.changed();
  }
}
