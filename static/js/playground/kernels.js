// An SVM's margins and an RBF network's centres on the plane, and the RBF network's diagram.

import { find } from "../dom.js";
import { styled } from "../styles.js";
import "../views/kernel-marks.js";
import "../views/rbf-network.js";

/** @param {import("./bench.js").Bench} bench */
export async function start(bench) {
  await styled("views/kernel-marks");
  const diagram = document.createElement("sx-rbf-network");
  diagram.className = "canvas-chart";
  find("#bumps").append(diagram);
  const follow = () => {
    const isShown = bench.views.some((view) => view === diagram);
    if (bench.shot().model.kind !== "rbf") bench.unmount(diagram);
    else if (!isShown) bench.mount(diagram);
  };
  bench.addEventListener("change", follow);
  follow();
  await bench.mount(find(".now").appendChild(document.createElement("sx-kernel-marks")));
}
