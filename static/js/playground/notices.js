// Plain-language notices about the run, each with a remedy that is one click away.

import { find, write } from "../dom.js";
import { short } from "../format.js";

/** @import { Json, Note, Shot } from "../types.js" */
/** @import { Bench } from "./bench.js" */

/** @typedef {{label: string, changes: Json, replays?: boolean}} Remedy */

/** A network that has hardly begun is no better than a constant, and that is no news. */
const EARLY_STEPS = 60;
/** While a run plays, a notice stays at least this long, so that it can be read. */
const HOLD_MILLISECONDS = 1500;

/** Idle units explain a network that is no better than a constant, but are only a side effect of overfitting. */
const URGENCY = ["overfit", "step", "dead", "saturated", "constant"];

const WELCOME = { code: "welcome", text: "Press play. Pick a unit, an edge or a point to look inside." };
const NO_TROUBLE = ["converged", "limit", "early_stop", "welcome", "filled", "dropped"];

const STANDARDISE = { label: "Standardise the inputs", changes: { "model.scale": "standard" }, replays: true };
const TANH = { label: "Use tanh units", changes: { "model.activation": "tanh" }, replays: true };

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(1));

/** @param {Json} model @returns {Remedy} */
function moreDecay({ decay }) {
  const raised = rounded(Math.max(0.1, 5 * (typeof decay === "number" ? decay : 0)));
  return { label: `Raise the decay to ${short(raised)}`, changes: { "model.decay": raised } };
}

/** @param {Json} method @returns {Remedy} */
function lowerRate({ rate }) {
  const lowered = rounded(Math.min(rate / 10, 0.1));
  return { label: `Replay at a rate of ${short(lowered)}`, changes: { "method.rate": lowered }, replays: true };
}

/** By the code of the note. @type {Record<string, (shot: Shot) => Remedy | undefined>} */
const REMEDIES = {
  diverged({ model, method, timeline }) {
    if (timeline.reason.includes("decay is so large"))
      return { label: "Choose the decay for me", changes: { "model.decay": null }, replays: true };
    if (model.kind === "svm") return { label: "Allow a soft margin", changes: { "model.c": 1 }, replays: true };
    return method.rate ? lowerRate(method) : STANDARDISE;
  },
  constant({ model, method, timeline: { run } }) {
    if (model.scale === "none" && model.hidden.length) return STANDARDISE;
    if (run.model.decay > 1 || model.l1)
      return { label: "Ease the penalties", changes: { "model.decay": null, "model.l1": null }, replays: true };
    if (!model.hidden.length)
      return {
        label: "Add a hidden layer",
        changes: { "model.hidden": [8], "model.activation": "tanh" },
        replays: true,
      };
    if (model.activation === "linear") return TANH;
    if (method.rate) return { label: "Go on with L-BFGS", changes: { "method.name": "lbfgs" } };
    if (Math.min(...model.hidden) < 4)
      return { label: "Add units", changes: { "model.hidden": model.hidden.map(() => 8) }, replays: true };
    return { label: "Try a new start", changes: { "model.seed": model.seed + 1 }, replays: true };
  },
  saturated: ({ model, method }) =>
    model.scale === "none" ? STANDARDISE : method.rate ? lowerRate(method) : moreDecay(model),
  dead: () => TANH,
  step: () => TANH,
  overfit: ({ model }) => moreDecay(model),
  limit: ({ model, method }) =>
    model.kind !== "mlp" ? undefined : { label: "Go on", changes: { "method.max_steps": method.max_steps } },
};

/** The pictures that were on screen during a jump, whose notes are about an earlier step. */
const passed = new WeakSet();

/** The most pressing thing to say. @param {Bench} bench @param {Shot} shot @returns {Note | undefined} */
function noteFor({ player, view }, { timeline, picture, points, frame }) {
  const ending = player.atEnd && frame.step > 0 ? { code: timeline.status, text: timeline.reason } : undefined;
  if (ending?.code === "diverged") return ending;
  const isEarly = !player.atEnd && frame.step < EARLY_STEPS;
  // The notice of overfitting quotes the test score.
  const hidesTest = view.hide?.includes("test") || document.documentElement.classList.contains("covered");
  // Weights that were set by hand are meant as they are. What would hamper training is no fault until it is tried.
  const isHandBuilt = !!timeline.run.model.weights && frame.step === (timeline.run.from ?? 0);
  const hidden = [
    ...(isEarly ? ["constant", "overfit"] : []),
    ...(hidesTest ? ["overfit"] : []),
    ...(isHandBuilt ? ["step", "dead", "saturated"] : []),
  ];
  if (player.mode === "jump") passed.add(picture);
  const isStale = passed.has(picture) && player.step > 0 && player.atEnd;
  const notes =
    view.hide?.includes("notices") || isStale ? [] : (picture.notes ?? []).filter(({ code }) => !hidden.includes(code));
  const [pressing] = URGENCY.flatMap((code) => notes.filter((note) => note.code === code));
  return pressing ?? (player.step ? ending : (points.notes[0] ?? (player.mode === "rest" ? WELCOME : undefined)));
}

/** @param {Bench} bench */
export function showNotices(bench) {
  const [line, button] = [find("#narration"), find("#remedy")];
  /** @type {Remedy | undefined} */
  let remedy;
  let shownAt = 0;
  button.addEventListener(
    "click",
    () => remedy && (remedy.replays ? bench.replay(remedy.changes) : bench.change(remedy.changes)),
  );
  bench.addEventListener("draw", () => {
    bench.root.ariaBusy = String(bench.busy);
    if (bench.player.mode === "play" && !bench.error && performance.now() - shownAt < HOLD_MILLISECONDS) return;
    const shot = bench.ready ? bench.shot() : null;
    const note = bench.error ? { code: "error", text: bench.error } : shot && noteFor(bench, shot);
    remedy = shot && note ? REMEDIES[note.code]?.(shot) : undefined;
    shownAt = bench.player.mode === "play" ? performance.now() : 0;
    write(line, note?.text ?? "");
    write(button, remedy?.label ?? "");
    button.hidden = !remedy;
    line.classList.toggle("trouble", !!note && !NO_TROUBLE.includes(note.code));
  });
}
