// A lesson's scene: the beats taken so far, what they have to say, and the question that is open.

import { same } from "../paths.js";
import { CASE_MARKED } from "../run/player.js";
import { stateAt } from "./beats.js";
import { Question } from "./question.js";
import { Scene } from "./scene.js";

export class LessonScene extends Scene {
  /** How many beats have been taken. */
  beat = 0;
  question = new Question(this, () => this.#cue?.ask ?? "");

  get isUntouched() {
    return same(stateAt(this.spec, this.beat).settings, this.wanted);
  }

  /** The last beat's words describe its own settings and step, and would be stale beside any others. */
  get #cue() {
    const { player, runs, busy, spec, beat } = this;
    const { step } = stateAt(spec, beat);
    const isThere = !runs.size || busy || player.goal === step || (step >= player.end && player.atEnd);
    return isThere && this.isUntouched ? spec.beats[beat - 1] : undefined;
  }

  get caption() {
    return this.#cue?.say ?? "";
  }

  /** A line that moved would give the answer away, so it waits for it. @override @param {string} [name] */
  shot(name) {
    const shot = super.shot(name);
    if (!shot.frame.case || this.player.mode === "play" || !this.question.isOpen) return shot;
    const pictures = [...this.runs.values()].find(({ timeline }) => timeline === shot.timeline);
    return { ...shot, mix: Math.min(shot.mix, CASE_MARKED), picture: pictures?.at(shot.before.step) ?? shot.picture };
  }

  answer() {
    const { player, runs } = this;
    this.question.answer();
    if (!runs.size || this.question.isOpen || !this.shot().frame.case) return;
    const { step } = player;
    player.position = step - 1 + CASE_MARKED;
    player.glide(step);
  }
}
