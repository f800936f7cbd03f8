// Beats: what "next" does in a scene. The state at any beat follows from the preset and the beats before it.

import { get, patched, same } from "../paths.js";

/** @import { SceneSpec, Settings } from "../types.js" */
/** @import { Scene } from "./scene.js" */

/** @param {number | "end"} to */
const stepOf = (to) => (to === "end" ? Infinity : to);

/** The scene after its first `count` beats. @param {SceneSpec} spec @param {number} count */
export function stateAt(spec, count) {
  const beats = spec.beats.slice(0, count);
  const moved = beats.findLast(({ to }) => to !== null);
  return {
    settings: beats.reduce((settings, { set }) => patched(settings, set), spec.preset),
    step: stepOf(moved?.to ?? 0),
    revealed: beats.map(({ reveal }) => reveal),
  };
}

/** The first beat after `count` that the user has not already played past, or -1. @param {Scene} scene @param {number} count */
export function nextBeat({ spec, player, runs }, count) {
  return spec.beats.findIndex(({ set, to, reveal }, index) => {
    const onlyMoves = to !== null && !reveal && !Object.keys(set).length && runs.size > 0;
    const forwards = stepOf(to ?? 0) > stateAt(spec, index).step;
    return index >= count && !(onlyMoves && forwards && (player.atEnd || player.step >= stepOf(to)));
  });
}

/** @param {Scene} scene @param {number} index */
export async function takeBeat(scene, index) {
  const { set, to } = scene.spec.beats[index];
  const { player } = scene;
  if (Object.keys(set).length) {
    const settings = patched(scene.wanted, set);
    await (to === null ? scene.load(settings) : scene.load(settings, { step: 0, play: stepOf(to) || undefined }));
  } else if (to !== null && scene.runs.size) {
    if (stepOf(to) > player.step + 1) player.play(stepOf(to));
    else player.glide(stepOf(to));
  }
}

/** Takes back one beat, and leaves the user's other edits alone. @param {Scene} scene @param {number} index */
export function undoBeat(scene, index) {
  const { set, to } = scene.spec.beats[index];
  const { settings, step } = stateAt(scene.spec, index);
  const earlier = Object.fromEntries(Object.keys(set).map((path) => [path, get(settings, path)]));
  // A group that the beat made, and that is now empty, would count as an edit and silence the earlier captions.
  const groups = Object.entries(patched(scene.wanted, earlier));
  const undone = groups.filter(([name, group]) => name in settings || !same(group, {}));
  return scene.load(/** @type {Settings} */ (Object.fromEntries(undone)), to === null ? undefined : { step });
}
