// The home page's live example: a network learns one set after another.

import { find } from "../dom.js";
import { STILLNESS } from "../run/player.js";
import { Scene } from "../stage/scene.js";
import { addressOf, onKeys } from "../stage/shell.js";

const PAUSE_MILLISECONDS = 2200;

const { spec, sets, first } = JSON.parse(find("#page-data").textContent ?? "");
const scene = new Scene(find(".hero"), spec);
let timer = 0;

function nextSet() {
  timer = 0;
  if (!scene.player.atEnd) return;
  const name = sets[(sets.indexOf(scene.settings.data.name) + 1) % sets.length];
  scene.load({ ...spec.preset, data: { ...spec.preset.data, name } }, { step: 0, play: Infinity });
}

const isStill = STILLNESS.matches;
scene.addEventListener("draw", () => {
  if (!isStill && !timer && scene.ready && !scene.busy && scene.player.atEnd)
    timer = setTimeout(nextSet, PAUSE_MILLISECONDS);
});
scene.load(spec.preset, isStill ? { step: Infinity } : { step: 0, play: Infinity });
onKeys({ " ": () => scene.ready && scene.player.toggle() });
const begin = () => location.assign(addressOf(first));
// Off the projector, these keys scroll.
if (document.documentElement.classList.contains("present")) onKeys({ PageDown: begin, ArrowRight: begin });
