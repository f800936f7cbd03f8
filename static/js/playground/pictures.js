// The pictures that can stand in the plane's place, for runs of which a plane says little, and the tabs that choose one.

import { assign, closest, find, html } from "../dom.js";
import { axesOf } from "../run/pictures.js";
import { styled } from "../styles.js";
import "../views/agreement.js";
import "../views/digit-row.js";
import "../views/forecast.js";
import "../views/slice.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { Bench } from "./bench.js" */

/** With more inputs than this, a slice through two says little about any case. */
const MOST_SLICED = 10;

/** @param {string} tag @param {import("../dom.js").Attributes} [attributes] */
const viewOf = (tag, attributes) => html(/** @type {"div"} */ (tag), attributes);

/** @param {string} stage @param {string} name */
const digits = (stage, name) => viewOf("sx-digit-row", { stage, name });

/** The views of each picture. The plane is always there, under any other. @type {Record<string, () => HTMLElement[]>} */
const VIEWS = {
  plane: () => [],
  agreement: () => [viewOf("sx-agreement")],
  forecast: () => [viewOf("sx-forecast")],
  digits: () => [digits("clean", "Test digits"), digits("network", "Rebuilt"), digits("pca", "PCA, keeping #")],
};

/** The names of the pictures that suit a run, by their kind. @param {Shot} shot @param {Json} view @returns {Record<string, string>} */
function offered({ timeline, points, model }, view) {
  const { window, reconstruct, name } = timeline.run.data;
  const { length } = points.inputs;
  const isJudged = model.kind === "mlp" && !view.hide?.includes("test");
  const givesChances = length > 2 && model.kind === "mlp" && model.output === "softmax";
  return {
    ...(isJudged && window && { forecast: "Forecast" }),
    ...(isJudged && reconstruct && name === "digits" && model.hidden.length > 0 && { digits: "Digits" }),
    plane: ["Curve", "Surface"][length - 1] ?? "Slice",
    ...(points.classes ? givesChances && { agreement: "Certainty" } : { agreement: "Predictions" }),
  };
}

/** The one chosen, or else the most telling. @param {Shot} shot @param {Json} view */
export function pictureOf(shot, view) {
  const kinds = Object.keys(offered(shot, view));
  if (kinds.includes(view.picture)) return /** @type {string} */ (view.picture);
  const { x, inputs } = shot.points;
  // On inputs with few values, such as yes and no, the points hide one another.
  const axes = axesOf(shot.points, view);
  const sample = x.filter((_, row) => row % Math.ceil(x.length / 1000) === 0);
  const places = new Set(sample.map((row) => String(axes.map(({ input }) => row[input]))));
  const isPoor = inputs.length > MOST_SLICED || (inputs.length > 2 && places.size < sample.length / 3);
  return isPoor && kinds[0] === "plane" ? (kinds[1] ?? "plane") : kinds[0];
}

/** Puts a picture in a frame, in place of the last, and returns its views. @param {HTMLElement} frame @param {string} kind */
export function putPicture(frame, kind) {
  const views = VIEWS[kind]();
  frame.querySelector(".other")?.remove();
  if (views.length) frame.append(html("div", { class: "other" }, ...views));
  assign(frame, { "data-picture": kind });
  return views;
}

export const styledPictures = () => styled("playground/pictures", "views/slice", "views/forecast");

/** @param {Bench} bench */
export async function start(bench) {
  await styledPictures();
  const [frame, slice] = [find(".now .frame"), viewOf("sx-slice")];
  const tabs = html("div", { class: "options", role: "radiogroup", "aria-label": "Picture" });
  find(".tools-of-picture").prepend(tabs, slice);
  tabs.addEventListener("change", (event) => bench.change({ "view.picture": closest(event, "input")?.dataset.kind }));
  /** @type {HTMLElement[]} */
  let views = [];

  function show() {
    const shot = bench.shot();
    const [names, kind] = [Object.entries(offered(shot, bench.view)), pictureOf(shot, bench.view)];
    if (tabs.textContent !== names.map(([, name]) => name).join("")) {
      const input = (/** @type {string} */ each) =>
        html("input", { type: "radio", name: "picture", "data-kind": each });
      tabs.replaceChildren(...names.map(([each, name]) => html("label", {}, input(each), name)));
    }
    tabs.hidden = names.length < 2;
    for (const input of tabs.querySelectorAll("input")) input.checked = input.dataset.kind === kind;
    if (kind === frame.dataset.picture) return;
    bench.unmount(...views);
    views = putPicture(frame, kind);
    bench.mount(...views);
  }

  bench.addEventListener("change", show);
  show();
  await bench.mount(slice);
}
