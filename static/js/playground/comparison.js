// A pinned run: its picture beside the current one, its curves under the current ones, and a table of the two.
// It is part of the settings, so a link and undo bring it back too.

import { assign, find, html } from "../dom.js";
import { PART_NAMES, percent, short, whole } from "../format.js";
import { same } from "../paths.js";
import { Pictures } from "../run/pictures.js";
import { Training } from "../run/training.js";
import { styled } from "../styles.js";
import "../views/kernel-marks.js";
import { GrowingScene } from "./growing-scene.js";
import { pictureOf, putPicture, styledPictures } from "./pictures.js";

/** @import { Json, Part, Shot } from "../types.js" */
/** @import { Curves } from "../views/curves.js" */
/** @import { Bench } from "./bench.js" */

/** @type {Record<string, string>} */
const METHODS = { bfgs: "BFGS", lbfgs: "L-BFGS", adam: "Adam", sgd: "SGD", smo: "SMO" };

/** @type {Record<string, (model: Json) => string>} */
const SHAPES = {
  mlp: ({ hidden, activation, skip }) =>
    hidden.length
      ? `${hidden.join(" + ")} ${[...new Set([activation].flat())].join(", ")}${skip ? ", skip links" : ""}`
      : "no hidden layer",
  unit: () => "threshold unit",
  rbf: ({ centres, width }) => `${centres.length} centres, σ ${short(width)}`,
  svm: ({ kernel, c, gamma }) =>
    `${kernel.replace("rbf", "RBF")} SVM, C ${short(c)}${kernel === "linear" ? "" : `, γ ${short(gamma)}`}`,
};

/** A run's settings and scores, by heading. @param {Shot} shot @returns {Record<string, string>} */
function factsOf({ frame, model, method }) {
  const scores = Object.entries(frame.scores ?? {}).map(([part, { accuracy, wrong, rmse }]) => [
    PART_NAMES[/** @type {Part} */ (part)],
    accuracy === undefined ? `RMSE ${short(rmse)}` : `${percent(accuracy)}, ${whole(wrong)} wrong`,
  ]);
  return {
    Model: SHAPES[model.kind](model),
    Decay: typeof model.decay === "number" ? short(model.decay) : "–",
    Method: `${METHODS[method.name] ?? method.name.replaceAll("_", " ")}${method.rate ? `, rate ${short(method.rate)}` : ""}`,
    Step: whole(frame.step),
    ...Object.fromEntries(scores),
  };
}

/** What differs is in bold. @param {Record<string, string>} pinned @param {Record<string, string>} now */
function rowsOf(pinned, now) {
  const heads = Object.keys({ ...now, ...pinned });
  /** @type {(head: string) => import("../dom.js").Attributes} */
  const column = (head) => ({ "data-control": head === PART_NAMES.test && "test" });
  /** @type {(name: string, facts: Record<string, string>) => HTMLElement} */
  const row = (name, facts) => {
    const cells = heads.map((head) => {
      const marks = { "data-answer": head === PART_NAMES.test, class: pinned[head] !== now[head] && "differs" };
      return html("td", { ...column(head), ...marks, title: facts[head] }, facts[head] ?? "–");
    });
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  };
  const top = html("tr", {}, html("td"), ...heads.map((head) => html("th", { scope: "col", ...column(head) }, head)));
  return [top, row("Pinned", pinned), row("Now", now)];
}

/** Gives a scene a run's history up to a step, so that it need not train it again. @param {GrowingScene} scene @param {Training} timeline @param {number} step */
function handOver(scene, timeline, step) {
  const { run, include, points, replies } = timeline;
  const history = { points, replies: [...replies], frames: timeline.framesUpTo(step), status: "limit" };
  const copy = Object.assign(new Training(run, include, scene.report), history);
  for (const old of scene.player.timelines) old.close();
  scene.player.timelines = [copy];
  scene.runs = new Map([["main", new Pictures(copy, { include: [], grid: null, side: 0 })]]);
}

/** @param {Bench} bench */
export async function start(bench) {
  await Promise.all([styled("playground/comparison", "views/kernel-marks"), styledPictures()]);
  const curves = /** @type {Curves} */ (find("sx-curves"));
  const frame = html("div", { class: "frame" }, document.createElement("sx-plane"));
  const marks = document.createElement("sx-kernel-marks");
  const root = html("div", { id: "pinned", "data-own-scene": true }, html("h2", {}, "Pinned"), frame, marks);
  const table = html("table", { class: "comparison", "aria-label": "The pinned run and the current one" });
  find(".pair").append(root);
  find(".pair").after(table);
  const pinned = new GrowingScene(root, bench.spec);
  // The table and the curves read these, though none of its own views does.
  pinned.views[0].needs.frame = ["losses", "scores"];
  /** @type {Json} */
  const shown = {};

  function follow() {
    const { pin, hard, test, hide, axes, at, bounds, picture } = bench.view;
    if (!pin?.model) {
      [curves.overlays, shown.settings] = [[], null];
      return;
    }
    const { step, view, ...run } = pin;
    // Two pictures of the same data are only comparable if they are the same slice.
    const looks = same(run.data, bench.settings.data) ? { axes, at, bounds, picture } : view;
    const settings = { ...run, view: { ...looks, hard, test, hide } };
    if (same(shown.settings, settings)) return;
    const timeline = /** @type {Training} */ (bench.shot().timeline);
    if (!shown.settings && same(timeline.run, run) && timeline.head >= step) handOver(pinned, timeline, step);
    pinned.load(settings, { step });
    shown.settings = settings;
  }

  function writeTable() {
    if (!pinned.ready || !bench.view.pin) return;
    const shots = [pinned.shot(), bench.shot()];
    const [then, now] = shots.map(({ model }) => model.features ?? model.inputs);
    const facts = shots.map(factsOf);
    if (!same(then, now)) for (const [run, { length }] of [then, now].entries()) facts[run].Inputs = whole(length);
    if (!same(shown.facts, facts)) table.replaceChildren(...rowsOf(facts[0], facts[1]));
    shown.facts = facts;
  }

  function overlay() {
    const [then, now] = [pinned.shot(), bench.shot()];
    // Losses of two kinds, such as entropy and squares, do not belong on one chart.
    const isAlike = then.model.kind === now.model.kind && then.model.output === now.model.output;
    const frames = isAlike ? then.timeline.framesUpTo(pinned.player.step) : [];
    if (curves.overlays[0]?.frames.at(-1) === frames.at(-1)) return;
    const lines = [
      { frames, series: { path: "losses.train", name: "Pinned", ink: "class-9" } },
      { frames, series: { path: "losses.test", name: "", ink: "class-9", dashed: true } },
    ];
    curves.overlays = isAlike ? lines : [];
    bench.redraw();
  }

  pinned.addEventListener("change", () => {
    const kind = pictureOf(pinned.shot(), pinned.view);
    if (kind === frame.dataset.picture) return;
    pinned.unmount(...(shown.views ?? []));
    shown.views = putPicture(frame, kind);
    pinned.mount(...shown.views);
  });
  pinned.addEventListener("draw", () => {
    assign(root, { "aria-busy": String(pinned.busy || pinned.player.isMoving) });
    if (!pinned.ready || pinned.busy || !bench.view.pin) return;
    overlay();
  });
  bench.addEventListener("change", follow);
  bench.addEventListener("change", () => pinned.redraw());
  bench.addEventListener("draw", writeTable);
  follow();
}
