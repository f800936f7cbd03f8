// Plain-language notices about the run.

import { assign, find, write } from "../dom.js";

/** @import { Note, Shot } from "../types.js" */
/** @import { Bench } from "./bench.js" */

/** A network that has hardly begun is no better than a constant, and that is no news. */
const EARLY_STEPS = 60;
/** While a run plays, a notice stays at least this long, so that it can be read. */
const HOLD_MILLISECONDS = 1500;

/** Idle units explain a network that is no better than a constant, but are only a side effect of overfitting. */
const URGENCY = ["overfit", "step", "dead", "saturated", "constant"];

const WELCOME = { code: "welcome", text: "Press play. Pick a unit, an edge or a point to look inside." };
const NO_TROUBLE = ["converged", "limit", "early_stop", "welcome", "filled", "dropped"];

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
  const line = find("#narration");
  let [shownAt, soundAt] = [-Infinity, -Infinity];
  // A notice about other settings has no claim to be held.
  bench.addEventListener("change", () => {
    shownAt = -Infinity;
  });
  bench.addEventListener("draw", () => {
    bench.root.ariaBusy = String(bench.busy);
    const [now, isPlaying] = [performance.now(), bench.player.mode === "play"];
    const shot = bench.ready ? bench.shot() : null;
    const note = bench.error ? { code: "error", text: bench.error } : shot && noteFor(bench, shot);
    // Overfitting is told once it has lasted, and is never held, since its numbers change with every step.
    const overfits = note?.code === "overfit";
    if (!overfits) soundAt = now;
    if (isPlaying && !bench.error && now - (overfits ? soundAt : shownAt) < HOLD_MILLISECONDS) return;
    shownAt = isPlaying && !overfits ? now : -Infinity;
    write(line, note?.text ?? "");
    assign(line, { "data-code": note?.code });
    line.classList.toggle("trouble", !!note && !NO_TROUBLE.includes(note.code));
  });
}
