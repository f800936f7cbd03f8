// The parts of the playground that its first picture does without. Each is fetched when it is first wanted.

import { find } from "../dom.js";
import { connected } from "../outage.js";

/** @import { Shot } from "../types.js" */
/** @import { Bench } from "./bench.js" */

/** When each is wanted, by the name of its module, which exports `start(bench)`. @type {Record<string, (bench: Bench, shot: Shot) => unknown>} */
const WANTED = {
  kernels: (_, { model }) => model.kind === "svm" || model.kind === "rbf",
  pictures: (_, { points }) => points.inputs.length > 2 || !points.classes,
  inspection: ({ picked }, { model }) => picked.unit || picked.row !== undefined || !model.hidden?.length,
  figures: (_, { points }) => !points.classes,
  remedies: (_, { timeline }) =>
    timeline.bestStep !== null || find("#narration").matches(".trouble:not([data-code=error]), [data-code=limit]"),
  comparison: ({ view }) => view.pin,
  share: () => find("#share").matches(":popover-open"),
};

/** @param {Bench} bench */
export function loadPartsWhenWanted(bench) {
  const waiting = new Set(Object.keys(WANTED));
  const check = () => {
    const shot = bench.ready && bench.shot();
    for (const name of waiting) {
      if (!shot || !WANTED[name](bench, shot)) continue;
      waiting.delete(name);
      bench.during(async () => {
        await connected();
        await (await import(`./${name}.js`)).start(bench);
      });
    }
  };
  bench.addEventListener("change", check);
  bench.addEventListener("draw", check);
  find("#share").addEventListener("toggle", check);
}
