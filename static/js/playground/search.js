// "Find a good model": a sweep that fills in as it runs, then the winner beside two baselines.

import { stream } from "../api.js";
import { button, openDialog, tableOf } from "../dialog.js";
import { html } from "../dom.js";
import { percent, short } from "../format.js";

/** @import { Json } from "../types.js" */
/** @import { Bench } from "./bench.js" */

/** @param {Json[]} settings @param {(error: number) => string} format @param {number} [best] */
function sweepTable(settings, format, best) {
  const ordered = (/** @type {number[]} */ values) => [...new Set(values)].sort((a, b) => a - b);
  const [sizes, decays] = [
    ordered(settings.map(({ hidden }) => hidden[0])),
    ordered(settings.map(({ decay }) => decay)),
  ];
  const errors = settings.map(({ validation }) => validation.mean);
  const [least, worst] = [Math.min(...errors), Math.max(...errors)];
  /** @type {(size: number, decay: number) => string | Node} */
  const cell = (size, decay) => {
    const setting = settings.find((each) => each.hidden[0] === size && each.decay === decay);
    if (!setting) return "";
    const { mean } = setting.validation;
    const style = `--good: ${((worst - mean) / (worst - least || 1)) ** 2}`;
    return setting.place === best ? html("b", { style }, `★ ${format(mean)}`) : html("span", { style }, format(mean));
  };
  return tableOf(
    ["Decay", ...decays.map((decay) => short(decay))],
    sizes.map((size) => [`${size}\u00a0units`, ...decays.map((decay) => cell(size, decay))]),
  );
}

/** @param {Bench} bench */
export async function showSearch(bench) {
  bench.player.pause();
  const { body, footer, close, report, signal } = await openDialog("Find a good model", "search");
  const { data, model } = bench.settings;
  const { features, scale, output } = model.kind === "mlp" ? model : /** @type {Json} */ ({});
  const [bar, sweep] = [html("progress", { "aria-label": "Progress" }), html("div", { class: "sweep" })];
  const isClasses = !!bench.shot().points.classes;
  const [format, measure] = isClasses ? [percent, "share of cases wrong"] : [short, "root mean square error"];
  body.append(
    html(
      "p",
      {},
      `Each network is trained from three starts, and judged by its ${measure} on a quarter of the training rows that it has not seen.`,
    ),
    bar,
    sweep,
  );
  /** @type {Json[]} */
  const settings = [];
  const request = { data, model: { kind: "mlp", features, scale, output } };
  const last = await stream("studies/search", request, signal, ({ done, total, setting }) => {
    Object.assign(bar, { max: total, value: done });
    if (setting) settings[setting.place] = setting;
    if (setting) sweep.replaceChildren(sweepTable(settings.filter(Boolean), format));
  }).catch(report);
  if (!last) return;

  const { best, contenders, model: winner, linear } = last.result;
  const isLinearEnough = contenders[1].validation <= contenders[2].validation;
  /** @type {Record<string, string>} */
  const names = {
    constant: isClasses ? "Always the commonest class" : "Always the mean",
    linear: `No hidden layer, decay ${short(linear.decay)}`,
    network: `★ ${winner.hidden[0]} hidden units, decay ${short(winner.decay)}`,
  };
  const verdict = html("div");
  const compare = (/** @type {boolean} */ revealed) =>
    verdict.replaceChildren(
      tableOf(
        ["Beside simple baselines", "Validation", "Test"],
        contenders.map((/** @type {Json} */ each) => [
          names[each.name],
          format(each.validation),
          revealed ? format(each.test) : "?",
        ]),
      ),
    );
  compare(false);
  sweep.replaceChildren(sweepTable(last.result.settings, format, best));
  bar.remove();
  body.append(verdict, isLinearEnough ? html("p", {}, "On validation, a hidden layer does not help here.") : "");
  const reveal = button("Now show the test scores", () => compare(true), { disabled: contenders[0].test === null });
  /** @type {(label: string, chosen: Json, isBest: boolean) => HTMLElement} */
  const offer = (label, { hidden, decay, seed }, isBest) => {
    const use = () => {
      bench.replay({ model: { ...request.model, hidden, decay, seed }, method: null, "view.unit": null });
      close();
    };
    return button(label, use, { class: isBest && "primary" });
  };
  footer.append(reveal, offer("Use this network", winner, !isLinearEnough));
  if (isLinearEnough) footer.append(offer("Use no hidden layer", linear, true));
}
