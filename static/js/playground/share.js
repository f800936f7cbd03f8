// The link to what is on screen, and the controls that a teacher can hide in it.

import { assign, find, findAll, write } from "../dom.js";
import { hashOf } from "../link.js";
import { placeOf } from "../stage/address.js";

/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench */
export function offerLink(bench) {
  const panel = find("#share");
  const field = /** @type {HTMLInputElement} */ (find("[readonly]", panel));
  const boxes = /** @type {HTMLInputElement[]} */ (findAll("[type=checkbox]", panel));
  const copy = find("button", panel);

  const writeLink = () => {
    if (!bench.ready) return;
    field.value = location.href.split("#")[0] + hashOf(placeOf(bench, null));
    write(copy, "Copy");
  };
  panel.addEventListener("beforetoggle", () => {
    if (bench.ready) bench.player.pause();
    writeLink();
  });
  copy.addEventListener("click", async () => {
    field.select();
    // Browsers offer the clipboard only on localhost and HTTPS; elsewhere the text is left selected.
    await navigator.clipboard?.writeText(field.value);
    write(copy, navigator.clipboard ? "Copied" : "Press Ctrl+C");
  });
  panel.addEventListener("change", () => {
    const hidden = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    bench.change({ "view.hide": hidden.length ? hidden : null });
  });
  bench.addEventListener("change", () => {
    const hidden = bench.view.hide ?? [];
    for (const box of boxes) box.checked = hidden.includes(box.value);
    assign(bench.root, { "data-hide": hidden.join(" ") });
    if (panel.matches(":popover-open")) writeLink();
  });
}
