// The scores of a run that predicts numbers, in the confusion matrices' place.

import { find, html } from "../dom.js";
import { PART_NAMES } from "../format.js";
import { styled } from "../styles.js";
import "../views/live.js";

/** @param {"train" | "test"} part */
function figuresOf(part) {
  const scores = `frame.scores.${part}`;
  /** @type {(name: string, score: string, format: string) => HTMLElement} */
  const figure = (name, score, format) => {
    const value = html("span", { "data-value": `${scores}.${score}`, "data-format": format });
    return html("div", {}, html("dt", {}, name), html("dd", {}, value));
  };
  const figures = [figure(`${PART_NAMES[part]} RMSE`, "rmse", "short"), figure("R²", "r2", "fixed:3")];
  return html("dl", { class: "figures", "data-if": scores, "data-part": part }, ...figures);
}

/** @param {import("./bench.js").Bench} bench */
export async function start(bench) {
  await styled("views/live");
  const live = find(".scores").appendChild(document.createElement("sx-live"));
  live.append(html("div", { "data-if": "!model.classes" }, figuresOf("train"), figuresOf("test")));
  await bench.mount(live);
}
