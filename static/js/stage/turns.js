// On a machine that cannot draw everything for every frame, the main picture still is, and the rest take turns.

/** @import { Player } from "../run/player.js" */
/** @import { View } from "../views/view.js" */

/** Steps a second. Any slower, single steps can be read, and all views must show the same one. */
const LEAST_PACE = 10;
const MOST_TURNS = 8;
/** A second. One long stall must not make the next pictures sparse. */
const LEAST_PICTURES = 20;
/** On average, which one dropped frame does not reach. */
const SLOW_MILLISECONDS = 19.5;
/** One does reach this, which is enough for the first halving of the other views' rate: that is hardly seen. */
const UNEVEN_MILLISECONDS = 18;
const JUDGED_FRAMES = 8;
/** So many quick frames in a row earn a try with fewer turns. */
const PROOF_FRAMES = 64;

export class Turns {
  #count = 1;
  #frame = 0;
  #judgedAt = 0;
  #quickFrames = 0;

  /** The views to draw in this frame. @param {View[]} views @param {Player} player @param {number} now */
  due(views, player, now) {
    if (player.mode !== "play" || player.pace < LEAST_PACE) {
      [this.#frame, player.drawnRate] = [0, Infinity];
      return views;
    }
    if (this.#frame++ % JUDGED_FRAMES === 0) this.#judge(player, now);
    // Any change to the page costs a layout and a paint of the whole, so views that write text share a turn.
    const turnOf = (/** @type {View} */ view, /** @type {number} */ index) => (view.isAllCanvas ? index + 1 : 0);
    return views.filter(
      (view, index) =>
        (turnOf(view, index) + this.#frame) % this.#count === 0 || view.matches("sx-plane, .picture > *"),
    );
  }

  /** @param {Player} player @param {number} now */
  #judge(player, now) {
    const each = (now - this.#judgedAt) / JUDGED_FRAMES;
    const isSlow = this.#frame > 1 && each > (this.#count > 1 ? SLOW_MILLISECONDS : UNEVEN_MILLISECONDS);
    player.drawnRate = isSlow ? Math.max(LEAST_PICTURES, 1000 / each) : Infinity;
    this.#judgedAt = now;
    this.#quickFrames = isSlow ? 0 : this.#quickFrames + JUDGED_FRAMES;
    if (isSlow) this.#count = Math.min(MOST_TURNS, 2 * this.#count);
    else if (this.#quickFrames % PROOF_FRAMES === 0) this.#count = Math.max(1, this.#count / 2);
  }
}
