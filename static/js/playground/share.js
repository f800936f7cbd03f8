// The link to what is on screen, and the controls that a teacher can hide in it.

import { find, findAll, write } from "../dom.js";
import { hashOf } from "../link.js";
import { placeOf } from "../stage/address.js";

/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench */
export function start(bench) {
  const panel = find("#share");
  const field = /** @type {HTMLInputElement} */ (find("[readonly]", panel));
  const boxes = /** @type {HTMLInputElement[]} */ (findAll("[type=checkbox]", panel));
  const copy = find("button", panel);

  const show = () => {
    for (const box of boxes) box.checked = !!bench.view.hide?.includes(box.value);
    field.value = location.href.split("#")[0] + hashOf(placeOf(bench, null));
    write(copy, "Copy");
    const runs = [bench.settings, bench.view.pin];
    find(".private", panel).hidden = !runs.some((run) => typeof run?.data?.table === "string");
  };
  const open = () => {
    bench.player.pause();
    show();
  };
  panel.addEventListener("beforetoggle", open);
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
  bench.addEventListener("change", () => panel.matches(":popover-open") && show());
  open();
}
