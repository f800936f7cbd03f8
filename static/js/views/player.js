// The player's bar: play, step, scrub and speed. Its markup is in templates/player.html.

import { assign, closest, find, findAll, write } from "../dom.js";
import { short, whole } from "../format.js";
import { View } from "./view.js";

/** @import { Frame, Shot } from "../types.js" */

/** Where a step lands. @type {Record<string, (frame: Frame) => boolean>} */
const STRIDES = {
  case: () => true,
  pass: (frame) => !!frame.case?.ends_pass,
  mistake: (frame) => !!frame.case && frame.case.output !== Number(frame.case.target > 0),
};
/** Why a run ended before it had used all its steps. @type {Record<string, string>} */
const ENDINGS = { converged: "converged", early_stop: "stopped early", diverged: "diverged" };

class PlayerBar extends View {
  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (find(`[name=${name}]`, this));
  }

  /** @override */
  build() {
    this.addEventListener("click", (event) => {
      const action = closest(event, "[data-action]")?.dataset.action;
      if (action && this.scene.runs.size) this.#act(action);
    });
    this.#field("step").addEventListener(
      "input",
      () => this.scene.runs.size && this.scene.player.seek(this.#scrubbed()),
    );
    this.#field("speed").addEventListener("change", () => this.scene.redraw());
  }

  /** In a thinned history, a move backwards must not be rounded up to where it began. */
  #scrubbed() {
    const { player } = this.scene;
    const step = this.#field("step").valueAsNumber;
    const { before, after } = player.lead.around(step);
    return step < player.step && after.step > step ? before.step : step;
  }

  /** @param {string} action */
  #act(action) {
    const { player } = this.scene;
    const stride = this.#field("stride");
    const lands = STRIDES[stride.closest("[hidden]") ? "case" : stride.value];
    if (action === "play") player.toggle();
    else if (action === "start") player.seek(0);
    else if (action === "finish") player.seek(Infinity);
    else player.nudge(action === "step" ? 1 : -1, lands);
  }

  /** @override */
  update() {
    const { runs, player } = this.scene;
    const isStill = !runs.size || (player.ended && player.end === 0);
    this.classList.toggle("idle", isStill);
    player.speed = Number(this.#field("speed").value);
    super.update();
  }

  /** @override @param {Shot} shot */
  draw({ frame, timeline, model }) {
    const { player } = this.scene;
    const { step, end, start, atEnd } = player;
    const playing = player.mode === "play" || player.mode === "jump";
    const play = find("[data-action=play]", this);
    assign(play, {
      "data-state": playing ? "playing" : atEnd ? "ended" : "resting",
      "aria-label": playing ? "Pause" : "Play",
    });
    for (const button of findAll("[data-action=start], [data-action=back]", this))
      assign(button, { "aria-disabled": step <= start && "true" });
    for (const button of findAll("[data-action=step], [data-action=finish]", this))
      assign(button, { "aria-disabled": atEnd && "true" });
    find(".stride", this).hidden = model.kind !== "unit";

    const text = frame.decay ? short(frame.decay, 2) : whole(step);
    const scrub = this.#field("step");
    assign(scrub, { min: start, max: end, "aria-label": timeline.stepName, "aria-valuetext": text });
    scrub.value = String(player.mode === "jump" ? Math.min(player.goal, end) : step);
    const share = (/** @type {number} */ position) =>
      `${((100 * (position - start)) / (end - start || 1)).toFixed(1)}%`;
    assign(scrub, { style: `--played: ${share(step)}; --held: ${share(player.head)}` });
    write(find(".step-name", this), timeline.stepName);
    write(find(".step-count", this), text);
    const ending = atEnd && this.scene.runs.size === 1 ? ENDINGS[timeline.status] : "";
    write(find(".step-total", this), frame.decay ? "" : ending ? `· ${ending}` : `of ${whole(end)}`);
  }
}

customElements.define("sx-player", PlayerBar);
