// A pinned run: its picture beside the current one, and its curves under the current ones.
// It is part of the settings, so a link and undo bring it back too.

import { assign, find } from "../dom.js";
import { same } from "../paths.js";
import { Scene } from "../stage/scene.js";

/** @import { Curves } from "../views/curves.js" */
/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench */
export function offerPin(bench) {
  const [root, button] = [find("#pinned"), find("#pin")];
  const curves = /** @type {Curves} */ (find("sx-curves"));
  const pinned = new Scene(root, bench.spec);
  /** @type {unknown} */
  let shown;

  button.addEventListener("click", () => {
    const { view: { pin, axes, at, bounds } = {}, ...run } = bench.settings;
    bench.change({ "view.pin": pin ? null : { ...run, view: { axes, at, bounds }, step: bench.player.step } });
  });

  bench.addEventListener("change", () => {
    const { pin, hard, test, hide } = bench.view;
    if (same(shown, [pin, hard, test, hide])) return;
    shown = [pin, hard, test, hide];
    root.hidden = !pin;
    document.body.classList.toggle("comparing", !!pin);
    assign(button, { "aria-pressed": String(!!pin) });
    curves.overlays = [];
    if (!pin?.model) return;
    const { step, view, ...run } = pin;
    pinned.load({ ...run, view: { ...view, hard, test, hide } }, { step });
  });

  pinned.addEventListener("draw", () => {
    if (!pinned.ready || pinned.busy || root.hidden) return;
    const frames = pinned.shot().timeline.framesUpTo(pinned.player.step);
    if (curves.overlays[0]?.frames.at(-1) === frames.at(-1)) return;
    curves.overlays = [
      { frames, series: { path: "losses.train", name: "Pinned", ink: "class-9" } },
      { frames, series: { path: "losses.test", name: "", ink: "class-9", dashed: true } },
    ];
    bench.redraw();
  });
}
