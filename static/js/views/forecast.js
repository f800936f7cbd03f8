// A series, the network's forecast of it, and how that stands against the two baselines.
//
// `view.horizon` runs free for so many values, from `view.start` per cent of the way into the held-out part.
// Without it forecasts are one step ahead, and `view.last` shows only so many of the last values.

import { post } from "../api.js";
import { html } from "../dom.js";
import { rangeOf, SeriesPanel } from "../draw/series.js";
import { PART_NAMES, short } from "../format.js";
import { Enquiry } from "../run/enquiry.js";
import "../run/ready-made.js";
import { Chart, FIT_INK, PART_INKS } from "./chart.js";

/** @import { Json, Pair, Part, Shot } from "../types.js" */

const FORECASTERS = [
  { key: "network", name: "Network", ink: FIT_INK, width: 0.19, dashes: [] },
  { key: "repeat", name: "Repeat the last input", ink: "negative", width: 0.14, dashes: [0.14, 0.25] },
  { key: "linear", name: "Linear fit", ink: "class-0", width: 0.13, dashes: [0.55, 0.3] },
];
/** One step ahead, the baselines' lines are drawn among no more values than this; beyond it they are a tangle. */
const CLOSE_UP = 200;

/** @param {{verdict: string, ratio: number | null}} standing */
function inWords({ verdict, ratio }) {
  if (verdict === "level") return "The network is level with it";
  const margin = !ratio
    ? ""
    : ratio >= 2
      ? `: ${short(ratio, 2)}× the error`
      : ` by ${Math.round(100 * Math.abs(1 - ratio))}%`;
  return `The network ${verdict === "better" ? "beats it" : "loses to it"}${margin}`;
}

class Forecast extends Chart {
  #board = html("dl", { class: "board" });
  #notes = html("p", { class: "aside" });
  /** @type {{data: Json, decay: number, forecast: Json} | null} */
  #answer = null;
  #enquiry = new Enquiry(this, (request, signal) => this.#fetch(request, signal), { patient: true });

  /** @override */
  build() {
    super.build();
    this.describe("The series and its forecasts");
    this.append(this.#board, this.surface.element, this.#notes);
  }

  /** @param {Json} request @param {AbortSignal} signal */
  async #fetch({ percent, ...request }, signal) {
    const { data } = request;
    if (percent) {
      const [first, last] = Object.values((await post("series", { data }, signal)).spans).at(-1);
      request.start = Math.round(first + ((last + 1 - first) * percent) / 100);
    }
    this.#answer = { data, decay: request.model.decay, forecast: await post("forecast", request, signal) };
  }

  /** @override @param {Shot} shot */
  draw({ timeline, model, frame }) {
    const { horizon = 0, start: percent, last } = this.scene.view;
    this.#enquiry.follow({ data: timeline.run.data, model: { ...model, weights: frame.weights }, horizon, percent });
    if (!this.#answer || !this.changed("answer", this.#answer, last)) return;
    const { data, decay, forecast } = this.#answer;
    const isFree = forecast.forecasters.network.free.length > 0;
    const count = Math.min(Math.max(2, Number(last) || Infinity), forecast.values.length);
    const drawn = isFree || count <= CLOSE_UP ? FORECASTERS : FORECASTERS.slice(0, 1);
    this.#writeBoard(forecast, decay, isFree, drawn.length);
    this.#notes.textContent = forecast.notes.map((/** @type {Json} */ { text }) => text).join(" ");
    if (!this.surface.clear()) return;
    const panel = isFree ? this.#freePanel(data, forecast) : this.#partsPanel(data, forecast, count);
    panel.series(forecast.values, (place) => place, "muted", 0.11, [], 0.8);
    for (const { key, ink, width, dashes } of drawn.toReversed()) {
      const { free, one_step } = forecast.forecasters[key];
      const thinning = isFree || count <= 600 ? 1 : 0.7;
      const placeOf = (/** @type {number} */ index) => (isFree ? forecast.start + index : forecast.times[index]);
      // Running free, repeating goes round the last τ values, a zigzag that would bury the rest.
      const opacity = isFree && key === "repeat" && forecast.lags.at(-1) > 1 ? 0.3 : 1;
      panel.series(isFree ? free : one_step, placeOf, ink, width * thinning, dashes, opacity);
    }
  }

  /** @param {Json} data @param {Json} forecast @param {number} count */
  #partsPanel(data, { values, spans }, count) {
    const range = rangeOf(values.slice(-count), 0.1);
    const panel = new SeriesPanel(this.surface, data, [values.length - count, values.length - 1], range);
    for (const [part, span] of /** @type {[Part, Pair][]} */ (Object.entries(spans))) {
      panel.band(span, PART_NAMES[part], PART_INKS[part], part === "train" ? 0 : 0.08);
    }
    return panel;
  }

  /** @param {Json} data @param {Json} forecast */
  #freePanel(data, { values, spans, judged_on, lags, start, forecasters }) {
    const { free } = forecasters.network;
    const first = Math.max(0, spans[judged_on][0] - Math.max(1.2 * lags[0], values.length / 20));
    const known = values.slice(Math.floor(first));
    // The range follows the forecast, but not one that runs away.
    const [low, high] = rangeOf(known, Math.max(1, (1.5 * free.length) / known.length));
    const near = [...free, ...forecasters.linear.free].filter(
      (/** @type {number} */ value) => value !== null && value > low && value < high,
    );
    const last = Math.max(values.length, start + free.length) - 1;
    const panel = new SeriesPanel(this.surface, data, [first, last], rangeOf([...known, ...near], 0.1));
    panel.band([start - lags[0], start - 1], "Window", "muted", 0.15);
    panel.band([start, start + free.length - 1], "Running free", "accent", 0.07);
    return panel;
  }

  /** @param {Json} forecast @param {number} decay @param {boolean} isFree @param {number} drawn How many forecasters have a line. */
  #writeBoard({ forecasters, judged_on, standing, free_standing, values, start }, decay, isFree, drawn) {
    const known = values.length - start;
    const span = known && known < forecasters.network.free.length ? `on the first ${known} values` : "running free";
    const measure = isFree ? `RMS error, ${span}` : `RMS ${judged_on} error, one step ahead`;
    const tiles = FORECASTERS.map(({ key, name, ink, dashes }, index) => {
      const { rmse, free_rmse } = forecasters[key];
      const against = (isFree ? free_standing : standing)?.[key];
      const line = html("i", {
        class: `key line ${key}${dashes.length ? " dashed" : ""}`,
        style: `color: var(--${ink})`,
      });
      const words = index === 0 ? measure : against ? inWords(against) : "No true values to judge by";
      return html(
        "div",
        { class: "card", "data-forecaster": key },
        html("dt", {}, ...(index < drawn ? [line] : []), index ? name : `${name}, λ = ${short(decay, 2)}`),
        html("dd", { class: "error", "data-answer": index === 0 }, short(isFree ? free_rmse : rmse[judged_on])),
        html("dd", { class: `standing ${against?.verdict ?? ""}`, "data-answer": index > 0 }, words),
      );
    });
    this.#board.replaceChildren(...tiles);
  }
}

customElements.define("sx-forecast", Forecast);
