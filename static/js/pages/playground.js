// The playground: the lessons' player and views, with every setting open.

import { assign, closest, find, findAll } from "../dom.js";
import { Bench } from "../playground/bench.js";
import { showNotices } from "../playground/notices.js";
import { offerPin } from "../playground/pin.js";
import { offerLink } from "../playground/share.js";
import { follow, placeOf, restore } from "../stage/address.js";
import { onKeys } from "../stage/shell.js";

const { spec, generated } = JSON.parse(find("#page-data").textContent ?? "");
const bench = new Bench(find("main"), spec, generated);

showNotices(bench);
offerPin(bench);
offerLink(bench);
follow(bench, () => placeOf(bench, bench.runs.size && bench.player.step ? null : spec.preset));

bench.addEventListener("change", () => {
  const chosen = findAll(".thumbnails input").find(
    (input) => /** @type {HTMLInputElement} */ (input).value === JSON.stringify(bench.settings.data.name),
  );
  find(".data legend").replaceChildren("Data: ", chosen?.ariaLabel ?? "your own points");
});
bench.addEventListener("draw", () => {
  assign(find("#undo"), { disabled: !bench.done.length });
  assign(find("#redo"), { disabled: !bench.undone.length });
});

let opened = restore(bench, spec.preset);
/** @param {() => unknown} action */
const whenOpen = (action) => () => opened.then(action);
addEventListener("popstate", () => {
  opened = opened.then(() => restore(bench, spec.preset));
});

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
})) {
  find(`#${id}`).addEventListener("click", whenOpen(action));
}
const [forward, back] = [1, -1].map((direction) => whenOpen(() => bench.player.nudge(direction)));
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
