// Taking results away: every picture on the stage, the numbers behind them, and code that reproduces the run.

import { post } from "../api.js";
import { button, openDialog } from "../dialog.js";
import { assign, findAll, html } from "../dom.js";
import { Training } from "../run/training.js";
import { View } from "../views/view.js";
import { csv, download } from "./files.js";
import { curveRows, stepRows } from "./numbers.js";
import { pngOf, svgOf } from "./pictures.js";
import { filePredictor, predictionRows } from "./predictions.js";
import { savedRun } from "./saved-run.js";

/** @import { Json, Shot } from "../types.js" */
/** @import { Scene } from "../stage/scene.js" */

/** @typedef {(label: string, name: string, make: () => Blob | string | Promise<Blob | string>) => HTMLElement} Offer */

/** @type {Record<string, string>} */
const TITLES = {
  plane: "Regions",
  agreement: "Predictions",
  editor: "Network",
  network: "Network",
  "rbf-network": "Network",
  unit: "Unit",
  confusion: "Confusion matrices",
};
const LANGUAGES = [
  ["python", "Python", "run.py"],
  ["curl", "curl", "run.sh"],
  ["r", "R", "run.R"],
];
const MOST_SHOWN = 4000;

/** @param {string} title @param {import("../dom.js").Child[]} children */
const line = (title, ...children) => html("div", { class: "line" }, html("span", {}, title), ...children);

/** @param {Scene} scene @param {Offer} offer */
function pictureLines(scene, offer) {
  const isPicture = (/** @type {View} */ view) =>
    view.localName === "sx-confusion" || view.querySelector("canvas, svg:not(.icon, .marker)");
  const isShown = (/** @type {View} */ view) =>
    view.clientHeight > 40 && view.checkVisibility({ visibilityProperty: true });
  const views = findAll("*", scene.root)
    .filter((element) => element instanceof View)
    .filter((view) => isShown(view) && isPicture(view) && !view.matches("sx-controls, sx-brush"));
  return views.map((view) => {
    const tag = view.localName.slice("sx-".length);
    const twins = views.filter((each) => each.localName === view.localName && each.scene === view.scene);
    const title =
      (TITLES[tag] ?? tag[0].toUpperCase() + tag.slice(1).replaceAll("-", " ")) +
      (twins.length > 1 ? ` ${twins.indexOf(view) + 1}` : "") +
      (view.scene === scene ? "" : " pinned");
    const name = title.toLowerCase().replaceAll(" ", "-");
    return line(
      title,
      offer("PNG", `${name}.png`, () => pngOf(view)),
      offer("SVG", `${name}.svg`, () => svgOf(view)),
    );
  });
}

/** @param {Shot} shot @param {Offer} offer @param {(error: Error | null) => void} report */
function numberLines(shot, offer, report) {
  const { frame } = shot;
  /** @type {(title: string, name: string, rows: (shot: Shot) => unknown[][] | Promise<unknown[][]>) => HTMLElement} */
  const table = (title, name, rows) =>
    line(
      title,
      offer("CSV", name, async () => csv(await rows(shot))),
    );
  const { chooser, said } = filePredictor(shot, "Choose", report);
  return [
    frame.case ? table("Step table", "steps.csv", stepRows) : "",
    frame.losses || frame.scores ? table("Curves", "curves.csv", curveRows) : "",
    table("Predictions", "predictions.csv", predictionRows),
    line("Predictions for another file", chooser),
    said,
  ];
}

/** The request that ends on the weights on screen: the leg that they are in, up to their step. @param {Shot} shot @param {Training} timeline */
function requestOf({ frame, method }, timeline) {
  const leg = timeline.legs.findLast(({ from }) => from <= frame.step) ?? timeline.legs[0];
  const model = leg.from ? { ...leg.model, weights: timeline.frameAt(leg.from).weights } : leg.model;
  const restoresBest = frame.step === timeline.head && timeline.bestStep !== null;
  const stop = timeline.bestStep !== null && !restoresBest ? { early_stop: false } : {};
  return {
    data: timeline.run.data,
    model,
    method: { ...method, ...stop, max_steps: frame.step - leg.from },
    server: location.origin,
  };
}

/** @param {Json} code Of /code. */
function codeSection(code) {
  const text = html("pre", { tabindex: 0 });
  let [language, , file] = LANGUAGES[0];
  const show = (/** @type {string[]} */ chosen) => {
    [language, , file] = chosen;
    const whole = code[language] ?? code.no_r;
    text.textContent =
      whole.length > MOST_SHOWN
        ? `${whole.slice(0, MOST_SHOWN / 2)}\n… the rest of the data …\n${whole.slice(-MOST_SHOWN / 2)}`
        : whole;
    for (const [index, tab] of tabs.entries()) assign(tab, { "aria-pressed": String(LANGUAGES[index] === chosen) });
    for (const action of actions) assign(action, { disabled: !code[language] });
  };
  const tabs = LANGUAGES.map((each) => button(each[1], () => show(each)));
  const actions = [
    ...(navigator.clipboard ? [button("Copy", () => navigator.clipboard.writeText(code[language]))] : []),
    button("Download", () => download(file, code[language])),
  ];
  show(LANGUAGES[0]);
  return [html("div", { class: "line" }, ...tabs, html("span"), ...actions), text];
}

/** @param {Scene} scene @param {boolean} canBeOpened Whether this page opens saved runs. */
export async function showExports(scene, canBeOpened = false) {
  if (scene.runs.size) scene.player.pause();
  const { body, report, signal } = await openDialog("Take it away", "exports");
  /** @type {Offer} */
  const offer = (label, name, make) =>
    button(
      label,
      () =>
        Promise.resolve()
          .then(make)
          .then((content) => download(name, content), report),
      { "aria-label": `Download ${name}` },
    );
  const shot = scene.runs.size ? scene.shot() : null;
  const files = html("section", {}, html("h3", {}, "Pictures"), ...pictureLines(scene, offer));
  body.append(files);
  if (!(shot?.timeline instanceof Training)) return;
  files.append(html("h3", {}, "Numbers"), ...numberLines(shot, offer, report));
  if (canBeOpened)
    files.append(
      html("h3", {}, "The run"),
      line(
        "Data, settings and weights",
        offer("Download", "run.json", () => savedRun(scene)),
      ),
      html("p", { class: "aside" }, "To open it again, drop it on the playground."),
    );
  const section = body.appendChild(
    html("section", { class: "code" }, html("h3", {}, `Code that reproduces step ${shot.frame.step}`)),
  );
  const code = await post("code", requestOf(shot, shot.timeline), signal).catch(report);
  if (code) section.append(...codeSection(code));
}
