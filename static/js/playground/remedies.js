// The remedy for a notice, one click away.

import { find, write } from "../dom.js";
import { short, whole } from "../format.js";

/** @import { Json, Shot } from "../types.js" */

/** @typedef {{label: string, changes?: Json, replays?: boolean, step?: number}} Remedy */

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

/** The last frame is not the fitted model, if validation preferred an earlier one. @param {Shot} shot */
function showBest({ frame, timeline: { bestStep: step, stepName } }) {
  if (step !== null && step < frame.step) return { label: `Show ${stepName.toLowerCase()} ${whole(step)}`, step };
}

/** @param {Shot} shot */
function goOn({ model, method }) {
  if (model.kind === "mlp") return { label: "Go on", changes: { "method.max_steps": method.max_steps } };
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
  early_stop: showBest,
  converged: showBest,
  limit: (shot) => showBest(shot) ?? goOn(shot),
};

/** @param {import("./bench.js").Bench} bench */
export function start(bench) {
  const [line, button] = [find("#narration"), find("#remedy")];
  /** @type {Remedy | undefined} */
  let remedy;
  button.addEventListener("click", () => {
    const { changes, replays, step } = remedy ?? {};
    if (changes) bench[replays ? "replay" : "change"](changes);
    if (step !== undefined) bench.player.seek(step);
  });
  bench.addEventListener("draw", () => {
    remedy = REMEDIES[line.dataset.code ?? ""]?.(bench.shot());
    write(button, remedy?.label ?? "");
    button.hidden = !remedy;
  });
}
