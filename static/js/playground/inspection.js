// The inspector of a picked unit or point, which shares the line under the bench with the notices.

import { find } from "../dom.js";
import { styled } from "../styles.js";
import "../views/inspector.js";

/** @param {import("./bench.js").Bench} bench */
export async function start(bench) {
  await styled("views/inspector");
  const inspector = document.createElement("sx-inspector");
  find(".notice").prepend(inspector);
  await bench.mount(inspector);
}
