// Many runs of the scene's settings: their curves overlaid, and a card for each group that ends alike.
// It reads `study.starts`. Choosing a curve or a card gives the scene's own run that seed, and plays it.

import { stream } from "../api.js";
import { assign, closest, findAll, html } from "../dom.js";
import { Panel } from "../draw/panel.js";
import { Surface } from "../draw/surface.js";
import { fixed } from "../format.js";
import { patched } from "../paths.js";
import { Enquiry } from "../run/enquiry.js";
import { View } from "./view.js";
import "./confusion.js";

/** @import { Json, Pair, Shot } from "../types.js" */

/** @typedef {{seed: number, curve: Pair[]}} Run */
/** @typedef {{seeds: number[], range: Pair, constant: boolean, scores: Json, confusion: Json}} Group */

const INKS = ["accent", "positive", "negative", "class-4", "class-5", "class-8"];

/** @param {Group} group @param {number} place */
const inkOf = ({ constant }, place) => (constant ? "wrong" : INKS[place % INKS.length]);
/** @param {number} place */
const letterOf = (place) => String.fromCharCode(65 + place);

/** A fit can be as bad as the class shares without giving them. @param {number[][]} counts By predicted and true class. */
const namesOnlyTheLargest = (counts) =>
  counts.filter((row) => row.some(Boolean)).length === 1 &&
  counts.some((row, label) => row[label] > 0 && row[label] === Math.max(...row));

class Restarts extends View {
  /** @override */
  needs = { frame: ["losses"] };
  #surface = new Surface(() => this.refresh());
  #cards = html("div", { class: "groups" });
  /** @type {Map<number, Run>} */
  #runs = new Map();
  /** @type {Group[]} */
  #groups = [];
  /** @type {(point: number[]) => Pair} */
  #pixel = () => [0, 0];
  #enquiry = new Enquiry(this, (request, signal) => {
    [this.#runs, this.#groups] = [new Map(), []];
    return stream("studies/restarts", request, signal, ({ runs, groups }) => {
      for (const run of runs ?? []) this.#runs.set(run.seed, run);
      this.#groups = groups ?? this.#groups;
      this.scene.redraw();
    });
  });

  /** @override */
  build() {
    this.append(html("div", { class: "card" }, this.#surface.element), this.#cards);
    assign(this.#surface.canvas, { "aria-label": "The objective of every run, by step" });
    this.#surface.element.addEventListener("click", (event) => this.#replay(this.#seedAt(event)));
    this.#cards.addEventListener("click", (event) => {
      const seed = closest(event, "[data-seed]")?.dataset.seed;
      if (seed) this.#replay(Number(seed));
    });
  }

  /** @override @param {Shot} shot */
  draw(shot) {
    const { data, model, method, study } = this.scene.settings;
    this.#enquiry.follow({ data, model: { ...model, seed: 0 }, method, starts: study?.starts });
    const regrouped = this.changed("groups", this.#groups);
    if (regrouped) this.#cards.replaceChildren(...this.#groups.map((group, place) => this.#card(group, place)));
    for (const [place, { confusion, scores, seeds }] of this.#groups.entries()) {
      const card = this.#cards.children[place];
      card.classList.toggle("playing", seeds.includes(shot.model.seed));
      const [matrix] = /** @type {View[]} */ (findAll("sx-confusion", card));
      if (confusion) matrix.draw({ ...shot, frame: { ...shot.frame, confusion, scores } });
    }
    if ((this.changed("frame", shot.frame) || regrouped) && this.#surface.clear()) this.#drawChart(shot);
  }

  /** @param {Group} group @param {number} place */
  #card(group, place) {
    const { seeds, range, constant, scores } = group;
    const heading = html(
      "button",
      { "data-seed": seeds[0], title: "Replay the best of these runs" },
      html("i", {}, letterOf(place)),
      html("b", {}, [...new Set(range.map((end) => fixed(end, 2)))].join("–")),
      html("span", { class: "runs" }, seeds.length === 1 ? "1 run" : `${seeds.length} runs`),
    );
    const { wrong, cases } = scores.train;
    const verdict =
      constant && namesOnlyTheLargest(group.confusion.train)
        ? "Only predicts class shares"
        : `${wrong} of ${cases} wrong`;
    const matrix = /** @type {View} */ (document.createElement("sx-confusion"));
    assign(matrix, { parts: '["train"]', borrowed: true });
    matrix.attach(this.scene);
    const attributes = { class: `card${constant ? " constant" : ""}`, style: `--group: var(--${inkOf(group, place)})` };
    return html("div", attributes, heading, html("p", {}, verdict), matrix);
  }

  /** @param {Shot} shot */
  #drawChart({ timeline, frame }) {
    const surface = this.#surface;
    const { em } = surface;
    const points = [...this.#runs.values()].flatMap(({ curve }) => curve);
    const [last, top] = [0, 1].map((axis) => points.reduce((most, point) => Math.max(most, point[axis]), 1));
    // The groups' letters stand beyond the longest run.
    const across = { name: "step", min: 0, max: last ** 1.09, kind: /** @type {const} */ ("log1p") };
    const panel = new Panel(surface, across, { name: "objective", min: 0, max: 1.03 * top });
    this.#pixel = panel.place;
    let free = Infinity;
    for (const [place, group] of this.#groups.entries()) {
      const [ink, level] = [inkOf(group, place), panel.y.pixel(group.range[0])];
      panel.level(group.range[0], ink, 0.06, [0.2, 0.3], 0.7);
      const lines = group.seeds.map((seed) => this.#runs.get(seed)?.curve.map(panel.place) ?? []);
      for (const line of lines) surface.trace(line).stroke(ink, 0.12, [], this.#runs.size > 30 ? 0.4 : 0.8);
      panel.specks(
        lines.flatMap((line) => line.slice(-1)),
        0.24,
        ink,
      );
      free = Math.min(level, free - 1.05 * em);
      surface.label(letterOf(place), surface.width - 0.8 * em, free, { ink, halo: true });
    }
    const played = timeline
      .framesUpTo(frame.step)
      .map(({ step, losses }) => this.#pixel([step, losses?.objective ?? 0]));
    surface.trace(played).stroke("ink", 0.24);
    panel.dot(played[played.length - 1], 0.4, "ink");
  }

  /** @param {MouseEvent} event */
  #seedAt(event) {
    const [x, y] = this.#surface.locate(event);
    const runs = [...this.#runs.values()];
    const distances = runs.map(({ curve }) =>
      Math.min(...curve.map(this.#pixel).map(([across, up]) => Math.hypot(across - x, up - y))),
    );
    return runs[distances.indexOf(Math.min(...distances))]?.seed;
  }

  /** @param {number | undefined} seed */
  #replay(seed) {
    if (seed === undefined) return;
    this.scene.load(patched(this.scene.wanted, { "model.seed": seed }), { step: 0, play: Infinity });
  }
}

customElements.define("sx-restarts", Restarts);
