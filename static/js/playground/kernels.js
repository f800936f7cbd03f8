// An SVM's margins and an RBF network's centres, on the plane.

import { find } from "../dom.js";
import { styled } from "../styles.js";
import "../views/kernel-marks.js";

/** @param {import("./bench.js").Bench} bench */
export async function start(bench) {
  await styled("views/kernel-marks");
  await bench.mount(find(".now").appendChild(document.createElement("sx-kernel-marks")));
}
