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
  const follow = () => {
    if (bench.shot().model.kind !== "rbf") {
      bench.unmount(diagram);
      diagram.remove();
    } else if (!diagram.isConnected) bench.mount(find("#bumps").appendChild(diagram));
  };
  bench.addEventListener("change", follow);
  follow();
  await bench.mount(find(".now").appendChild(document.createElement("sx-kernel-marks")));
}
