// A lesson's page: one scene on the stage at a time, moved on by beats.

import { assign, closest, find, findAll, html } from "../dom.js";
import { placeInAddress, writeAddress } from "../link.js";
import { connected } from "../outage.js";
import { follow, placeOf, restore } from "../stage/address.js";
import { nextBeat, stateAt, takeBeat, undoBeat } from "../stage/beats.js";
import { LessonScene } from "../stage/lesson-scene.js";
import { narrate } from "../stage/narration.js";
import { playgroundAddress } from "../stage/onward.js";
import { onCoverClick } from "../stage/question.js";
import { addressOf, onKeys } from "../stage/shell.js";

/** @import { SceneSpec } from "../types.js" */

/** @type {{scenes: SceneSpec[], previous: string | null, next: string | null}} */
const lesson = JSON.parse(find("#page-data").textContent ?? "");
/** @type {LessonScene} */
let scene;

/** A page comes with the views of its first scene, and fetches others when they are needed. @param {ParentNode} content */
async function defineViews(content) {
  const tags = findAll("*", content).map(({ localName }) => localName);
  const missing = tags.filter((tag) => tag.startsWith("sx-") && !customElements.get(tag));
  // The first scene needs no proof of a connection: the page itself has just come.
  if (missing.length && scene) await connected();
  await Promise.all(missing.map((tag) => import(`../views/${tag.slice("sx-".length)}.js`)));
}

/** @param {SceneSpec} spec */
async function stage(spec) {
  const template = /** @type {HTMLTemplateElement} */ (find(`template[data-scene="${spec.slug}"]`));
  find("main").ariaBusy = "true";
  scene?.close();
  await defineViews(template.content);
  find("#scene").replaceChildren(document.importNode(template.content, true));
  find("#beats").replaceChildren(...spec.beats.map(() => html("i")));
  for (const tab of findAll(".scenes a")) assign(tab, { "aria-current": tab.dataset.scene === spec.slug && "step" });
  scene = new LessonScene(find("main"), spec);
  scene.addEventListener("draw", dress);
  follow(scene, () => ({ scene: spec.slug, beat: scene.beat, ...placeOf(scene, stateAt(spec, scene.beat).settings) }));
}

/** All that depends on the beat. */
function dress() {
  const { player, runs, beat } = scene;
  const { revealed } = stateAt(scene.spec, beat);
  narrate(scene, scene.question.text || scene.caption);
  assign(find("#reset"), { disabled: scene.isUntouched && beat === 0 && (!runs.size || player.step === 0) });
  for (const [index, dot] of findAll("#beats i").entries()) dot.classList.toggle("taken", index < beat);
  for (const element of findAll("[data-reveal]"))
    element.classList.toggle("veiled", !revealed.includes(element.dataset.reveal ?? ""));
}

async function openAddress() {
  const place = placeInAddress();
  const spec =
    (place.scene === "last" ? lesson.scenes.at(-1) : lesson.scenes.find(({ slug }) => slug === place.scene)) ??
    lesson.scenes[0];
  if (spec !== scene?.spec) await stage(spec);
  if (place.scene === "last") return loadAfter(spec.beats.length);
  scene.beat = Math.min(place.beat, spec.beats.length);
  await restore(scene, stateAt(spec, scene.beat).settings);
}

/** @param {SceneSpec} spec @param {number} count Beats to open after. */
async function openScene(spec, count) {
  writeAddress({ scene: spec.slug, beat: count }, true);
  if (spec !== scene.spec) await stage(spec);
  return loadAfter(count);
}

/** @param {number} count Beats. */
function loadAfter(count) {
  const { settings, step } = stateAt(scene.spec, count);
  scene.beat = count;
  return scene.load(settings, { step });
}

/** @param {number} direction */
function turnScene(direction) {
  const spec = lesson.scenes[lesson.scenes.indexOf(scene.spec) + direction];
  const neighbour = direction > 0 ? lesson.next : lesson.previous;
  if (spec) return openScene(spec, direction > 0 ? 0 : spec.beats.length);
  if (neighbour)
    return connected().then(() => location.assign(addressOf(neighbour, direction > 0 ? "" : "#scene=last")));
}

async function forward() {
  const { player, beat } = scene;
  // As in a slide show, a click during an animation finishes it.
  if (player.mode === "play" && beat > 0 && player.goal === stateAt(scene.spec, beat).step)
    return player.seek(player.goal);
  if (scene.question.isOpen) return scene.answer();
  const index = nextBeat(scene, beat);
  if (index < 0) return turnScene(1);
  scene.beat = index + 1;
  scene.redraw();
  await takeBeat(scene, index);
}

async function back() {
  if (scene.beat === 0) return turnScene(-1);
  scene.beat -= 1;
  await undoBeat(scene, scene.beat);
}

/** Clicks are taken in turn, so that a quick clicker never acts on a scene that has not loaded. */
let turns = openAddress();
/** @param {() => unknown} action */
const inTurn = (action) => () => {
  turns = turns.then(async () => void (await action()));
};

onKeys({
  PageDown: inTurn(forward),
  PageUp: inTurn(back),
  ArrowRight: inTurn(forward),
  ArrowLeft: inTurn(back),
  " ": inTurn(() => scene.runs.size && scene.player.toggle()),
});
find("#forward").addEventListener("click", inTurn(forward));
onCoverClick(inTurn(forward));
find("#back").addEventListener("click", inTurn(back));
find("#reset").addEventListener(
  "click",
  inTurn(() => openScene(scene.spec, 0)),
);
find("#export").addEventListener("click", async () =>
  (await connected().then(() => import("../export/panel.js"))).showExports(scene),
);
addEventListener("popstate", inTurn(openAddress));
find("main").addEventListener("click", (event) => {
  closest(event, "a.onward")?.setAttribute("href", playgroundAddress(scene));
});
