// What "Open in the playground" takes with it.

import { hashOf } from "../link.js";
import { patched } from "../paths.js";
import { runsOf } from "./scene.js";
import { addressOf } from "./shell.js";

/** @import { Settings } from "../types.js" */
/** @import { Scene } from "./scene.js" */

/** The scene's first run, or the one that a view has chosen from a study. @param {Scene} scene */
export function playgroundAddress(scene) {
  /** @type {Settings | undefined} */
  const chosen = scene.views.map((view) => Reflect.get(view, "chosenRun")).find(Boolean);
  const run = chosen ?? Object.values(runsOf(scene.settings))[0];
  const shot = scene.runs.size ? scene.shot() : null;
  const isTraining = scene.spec.source === "steps";
  const changes = {
    view: scene.settings.view,
    study: null,
    // Frames that are not a run's steps cannot be replayed there, so the model on screen goes instead.
    ...(shot && !isTraining ? { model: { ...shot.model, weights: shot.frame.weights } } : {}),
    // A lesson may hold a model still, but the playground is for training it.
    ...(run.method?.max_steps === 0 ? { "method.max_steps": null } : {}),
  };
  return addressOf("/playground", hashOf({ settings: patched(run, changes), step: isTraining ? shot?.frame.step : 0 }));
}
