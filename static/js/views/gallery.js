// Finished fits of several data sets (columns) by several network sizes (rows).
// `sets` and `sizes` are JSON lists, and a click opens the fit in the scene that `opens` names.

import { post } from "../api.js";
import { find, html, write } from "../dom.js";
import { percent } from "../format.js";
import { hashOf } from "../link.js";
import { patched } from "../paths.js";
import { Enquiry } from "../run/enquiry.js";
import { axesOf } from "../run/pictures.js";
import { Timeline } from "../run/timeline.js";
import { Plane } from "./plane.js";
import { View } from "./view.js";

/** @import { Settings, Shot } from "../types.js" */

/** Browsers hold six connections to a server; the rest of the page needs some too. */
const AT_ONCE = 4;

class Gallery extends View {
  /** @type {Map<Plane, Shot>} */
  #shots = new Map();
  #enquiry = new Enquiry(this, (settings, signal) => this.#fill(/** @type {Settings} */ (settings), signal));

  /** @override */
  update() {
    this.#enquiry.follow(this.scene.settings);
    for (const [plane, shot] of this.#shots) plane.paint(shot, this.scene.view, {});
  }

  /** @param {Settings} settings @param {AbortSignal} signal */
  #fill(settings, signal) {
    /** @type {[[string, string][], number[]]} */
    const [sets, sizes] = [this.option("sets", []), this.option("sizes", [])];
    /** @type {(() => Promise<void>)[]} */
    const fits = [];
    const rows = sizes.flatMap((size) => [
      html("span", { class: "size" }, html("b", {}, String(size)), size === 1 ? "unit" : "units"),
      ...sets.map(([name, title]) => {
        const cell = html(
          "a",
          { role: "link", "aria-label": `${title} with ${size} hidden units` },
          html("b", { "data-answer": true }),
        );
        fits.push(() =>
          this.#fit(cell, patched(settings, { "data.name": name, "model.hidden": size ? [size] : [] }), signal),
        );
        return cell;
      }),
    ]);
    this.#shots.clear();
    this.style.cssText = `--sets: ${sets.length}; --sizes: ${sizes.length}`;
    this.replaceChildren(html("span"), ...sets.map(([, title]) => html("span", { class: "set" }, title)), ...rows);
    const work = async () => {
      for (let fit = fits.shift(); fit; fit = fits.shift()) await fit();
    };
    return Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  /** @param {HTMLAnchorElement} cell @param {Settings} run @param {AbortSignal} signal */
  async #fit(cell, run, signal) {
    const { data, model, method } = run;
    const points = await post("data", { data }, signal);
    const grid = { axes: axesOf(points, {}).map((axis) => ({ ...axis, points: 64 })), encoding: "uint8" };
    const fit = await post("fit", { data, model, method, grid }, signal);
    const plane = new Plane();
    plane.toggleAttribute("bare");
    plane.inert = true;
    plane.attach(this.scene);
    cell.prepend(plane);
    cell.href = hashOf({
      scene: this.getAttribute("opens") ?? undefined,
      step: fit.steps,
      settings: { data, model, method },
    });
    const { accuracy } = fit.scores.test;
    write(find(":scope > b", cell), percent(accuracy));
    cell.classList.toggle("poor", accuracy < 0.95);
    cell.ariaLabel += `: ${percent(accuracy)} of test points right`;
    const frame = { step: fit.steps, weights: fit.model.weights };
    const timeline = Object.assign(new Timeline(run, [], () => {}), { points });
    this.#shots.set(plane, {
      timeline,
      points,
      model: fit.model,
      method: fit.method,
      frame,
      before: frame,
      after: frame,
      mix: 1,
      picture: fit.frame,
    });
    this.scene.redraw();
  }
}

customElements.define("sx-gallery", Gallery);
