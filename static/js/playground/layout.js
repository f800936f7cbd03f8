// How the bench is laid out: as usual, for a large network, or for two runs. And which controls a link hides.

import { assign, find } from "../dom.js";

/** @import { Bench } from "./bench.js" */

/** A network of more hidden units is enlarged unasked. */
const MOST_UNITS = 100;

/** @param {Bench} bench */
export function offerLayouts(bench) {
  const [enlarge, pin] = [find("#enlarge"), find("#pin")];
  enlarge.addEventListener("click", () => bench.change({ "view.wide": enlarge.ariaPressed !== "true" }));
  pin.addEventListener("click", () => {
    const { view: { pin: pinned, axes, at, bounds, picture } = {}, ...run } = bench.settings;
    const view = { axes, at, bounds, picture };
    bench.change({ "view.pin": pinned ? null : { ...run, view, step: bench.player.step } });
  });
  bench.addEventListener("change", () => {
    const { view } = bench;
    /** @type {number[] | undefined} */
    const hidden = bench.shot().model.hidden;
    const isWide = !!hidden && (view.wide ?? hidden.reduce((a, b) => a + b, 0) > MOST_UNITS);
    assign(enlarge, { "aria-pressed": String(isWide) });
    assign(pin, { "aria-pressed": String(!!view.pin) });
    assign(bench.root, { "data-layout": view.pin ? "comparing" : isWide && "wide", "data-hide": view.hide?.join(" ") });
  });
}
