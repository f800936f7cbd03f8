// The playground: the lessons' player and views, with every setting open.

import { assign, closest, find } from "../dom.js";
import { connected } from "../outage.js";
import { Bench } from "../playground/bench.js";
import { offerLayouts } from "../playground/layout.js";
import { showNotices } from "../playground/notices.js";
import { offerOwnData } from "../playground/own-data.js";
import { loadPartsWhenWanted } from "../playground/parts.js";
import { follow, placeOf, restore } from "../stage/address.js";
import { onCoverClick, Question } from "../stage/question.js";
import { onKeys } from "../stage/shell.js";

const { spec, generated, titles } = JSON.parse(find("#page-data").textContent ?? "");
const bench = new Bench(find("main"), spec, generated);

const question = new Question(bench);

offerLayouts(bench);
showNotices(bench);
loadPartsWhenWanted(bench);
follow(bench, () => placeOf(bench, bench.runs.size && bench.player.step ? null : spec.preset));

bench.addEventListener("draw", () => {
  assign(find("#undo"), { disabled: !bench.done.length });
  assign(find("#redo"), { disabled: !bench.undone.length });
});

let opened = restore(bench, spec.preset);
/** @param {() => unknown} action */
const whenOpen = (action) => () => opened.then(action);
const reopen = () => {
  opened = opened.then(() => restore(bench, spec.preset));
};
addEventListener("popstate", reopen);
offerOwnData(bench, reopen, titles);

const newStart = () => {
  const playing = bench.player.mode === "play";
  const changes = { "model.seed": (bench.wanted.model.seed ?? 0) + 1 };
  return playing || bench.player.step > 0 ? bench.replay(changes) : bench.change(changes);
};
for (const [id, action] of Object.entries({
  undo: () => bench.undo(),
  redo: () => bench.redo(),
  replay: () => bench.replay(),
  "new-start": newStart,
  export: async () => (await connected().then(() => import("../export/panel.js"))).showExports(bench, true),
  columns: async () => (await connected().then(() => import("../tables/preview.js"))).previewKept(bench),
  predict: async () => (await connected().then(() => import("../playground/prediction.js"))).showPrediction(bench),
  search: async () => (await connected().then(() => import("../playground/search.js"))).showSearch(bench),
})) {
  find(`#${id}`).addEventListener("click", whenOpen(action));
}
const forward = whenOpen(() => (question.isOpen ? question.answer() : bench.player.nudge(1)));
const back = whenOpen(() => bench.player.nudge(-1));
onCoverClick(forward);
onKeys({
  " ": whenOpen(() => bench.player.toggle()),
  PageDown: forward,
  ArrowRight: forward,
  PageUp: back,
  ArrowLeft: back,
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key) || closest(event, "input[type=text]")) return;
  event.preventDefault();
  if (event.shiftKey || event.key === "y") bench.redo();
  else bench.undo();
});
