// The line under the stage: an error, else what the beat has to say, else why the run ended.

import { find, write } from "../dom.js";

/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {string} say */
export function narrate(scene, say) {
  const line = find("#narration");
  const { player } = scene;
  const ended = scene.runs.size === 1 && player.atEnd && player.end > 0;
  const trouble = scene.error || (ended && player.lead.status === "diverged" && !say ? player.lead.reason : "");
  write(line, trouble || say || (ended ? player.lead.reason : ""));
  line.classList.toggle("trouble", !!trouble);
}
