// Keeps a scene and the address bar in step, so that reload, Back and a pasted link all work.

import { placeInAddress, settingsInAddress, writeAddress } from "../link.js";
import { patched, same } from "../paths.js";

/** @import { Settings } from "../types.js" */
/** @import { Place } from "../link.js" */
/** @import { Scene } from "./scene.js" */

/** Edits closer together than this, as from a slider, are one entry in the history. */
const ONE_EDIT_MILLISECONDS = 600;
/** Browsers refuse a page that rewrites its address too often. */
const WRITE_MILLISECONDS = 120;
const REPLAY_MILLISECONDS = 2500;

/** What a link to this moment holds. @param {Scene} scene @param {Settings | null} preset Left out of the link. @returns {Place} */
export function placeOf(scene, preset) {
  const settings = same(scene.settings, preset) ? undefined : scene.settings;
  if (!scene.runs.size) return { settings };
  const { step } = scene.player;
  const trained = step > 0 && scene.runs.size === 1 && scene.spec.source === "steps";
  return { step, settings, weights: settings && trained ? scene.shot().frame.weights : undefined };
}

/** @param {Scene} scene @param {() => Place} place */
export function follow(scene, place) {
  let [written, lastEdit, lastWrite, timer] = [scene.settings, -Infinity, -Infinity, 0];
  const write = () => {
    timer = 0;
    if (scene.closed || scene.busy || scene.restoring) return;
    lastWrite = performance.now();
    const edited = !same(written, scene.settings);
    writeAddress(place(), edited && lastWrite - lastEdit > ONE_EDIT_MILLISECONDS);
    if (edited) lastEdit = lastWrite;
    written = scene.settings;
  };
  scene.addEventListener("draw", () => {
    if (scene.restoring) written = scene.settings;
    else if (!timer && (scene.player.mode === "rest" || written !== scene.settings)) {
      const wait = lastWrite + WRITE_MILLISECONDS - performance.now();
      if (wait > 0) timer = setTimeout(write, wait);
      else write();
    }
  });
}

/** Opens what the address describes, or else says why not and keeps what is on screen. @param {Scene} scene @param {Settings} preset */
export async function restore(scene, preset) {
  scene.restoring = true;
  try {
    const { step } = placeInAddress();
    const { settings, weights } = settingsInAddress(preset);
    await scene.load(settings, { step, exact: true, patience: REPLAY_MILLISECONDS });
    if (scene.error) throw new Error(`This link cannot be opened. ${scene.error}`);
    // Training is chaotic, so another machine may replay the run differently. The link's weights then stand.
    const shown = weights && scene.runs.size ? scene.shot().frame : null;
    if (shown && shown.weights.length === weights?.length && !(shown.step === step && same(shown.weights, weights))) {
      await scene.load(patched(settings, { "model.weights": weights, from: step, past: null }), { step });
    }
  } catch (error) {
    if (!scene.ready) await scene.load(preset, { step: 0 });
    scene.report(/** @type {Error} */ (error));
  }
  await new Promise((drawn) => scene.addEventListener("draw", drawn, { once: true }));
  scene.restoring = false;
}
