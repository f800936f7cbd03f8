// Looking a table over before training: its columns, its problems, its classes and a pair plot.

import { post } from "../api.js";
import { button, openDialog } from "../dialog.js";
import { assign, find, html } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { whole } from "../format.js";
import { DATA_VIEW } from "../playground/rules.js";
import { styled } from "../styles.js";
import { Pairs } from "../views/pairs.js";
import { columnsTable } from "./columns.js";
import { forgetTable, storedTable } from "./store.js";

/** @import { Json, Note, Points } from "../types.js" */
/** @import { Bench } from "../playground/bench.js" */

/** @typedef {Awaited<ReturnType<typeof openDialog>>} Dialog */

const FIRST_MODEL = { kind: "mlp", hidden: [10] };
const FIRST_SPLIT = { test: 0.2 };

/** @param {string} label @param {[string, string][]} options @param {string} chosen @param {(value: string) => void} choose */
function select(label, options, chosen, choose) {
  const control = html(
    "select",
    { "aria-label": label },
    ...options.map(([value, name]) => html("option", { value, selected: value === chosen }, name)),
  );
  control.addEventListener("change", () => choose(control.value));
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * What the pair plot shows: a numeric answer, and the inputs that have more to show than yes and no.
 * @param {Points} sample @param {string} answer @returns {Points}
 */
function plotted(sample, answer) {
  const targets = sample.classes ? null : sample.targets?.map(([target]) => target);
  const varied = [...sample.inputs.keys()].filter((input) => new Set(sample.x.map((row) => row[input])).size > 2);
  const kept = varied.slice(0, targets ? 3 : 4);
  /** @type {<T>(values: T[], last: T | null | undefined) => T[]} */
  const pick = (values, last) => [...kept.map((input) => values[input]), ...(targets && last != null ? [last] : [])];
  const [low, high] = [Math.min(...(targets ?? [])), Math.max(...(targets ?? []))];
  const margin = 0.08 * (high - low) || 1;
  return {
    ...sample,
    inputs: pick(sample.inputs, answer),
    bounds: pick(sample.bounds, [low - margin, high + margin]),
    x: sample.x.map((row, place) => pick(row, targets?.[place])),
  };
}

/** Many notes on filled gaps fold into one, so that they do not bury the rest. @param {Note[]} notes */
function noteItems(notes) {
  const item = (/** @type {Note} */ { text }) => html("li", {}, text);
  const filled = notes.filter(({ code }) => code === "filled");
  if (filled.length < 3) return notes.map(item);
  const gist = html("summary", {}, `Gaps in ${filled.length} columns are filled from the training rows.`);
  const folded = html("li", { class: "folded" }, html("details", {}, gist, html("ul", {}, ...filled.map(item))));
  return [...notes.filter((note) => !filled.includes(note)).map(item), folded];
}

export class Preview {
  /** What the user has chosen. The engine chooses the rest. @type {Json} */
  choices = {};
  key = "";
  /** Notes on reading the file, and ways to read it otherwise. @type {Node[]} */
  reading = [];
  #pairs = new Pairs();
  #asked = 0;

  /** @param {Bench} bench @param {Dialog} dialog */
  constructor(bench, dialog) {
    this.bench = bench;
    this.dialog = dialog;
  }

  get #split() {
    const { table, split } = this.bench.settings.data;
    return (table === this.key && split) || FIRST_SPLIT;
  }

  /** @param {Json} changes */
  async choose(changes) {
    const { body, report, signal } = this.dialog;
    const ticket = ++this.#asked;
    this.choices = { ...this.choices, ...changes };
    body.ariaBusy = "true";
    const request = { table: this.key, split: this.#split, ...this.choices };
    const [summary] = await Promise.all([post("tables/summary", request, signal).catch(report), styled("views/pairs")]);
    if (!summary || ticket !== this.#asked) return;
    body.ariaBusy = "false";
    this.#show(summary);
    report(summary.fault ? new Error(summary.fault) : null);
  }

  /** @param {Json} summary */
  #show(summary) {
    const { body, footer } = this.dialog;
    const [focused, scrolled] = [
      document.activeElement?.ariaLabel,
      body.querySelector(".columns-list")?.scrollTop ?? 0,
    ];
    const names = summary.columns.map((/** @type {Json} */ { name }) => [name, name]);
    const controls = [
      select("Predict", names, summary.answer, (answer) =>
        this.choose({ answer, are_classes: undefined, inputs: undefined }),
      ),
      select(
        "As",
        [
          ["true", "classes"],
          ["false", "numbers"],
        ],
        String(summary.are_classes),
        (value) => this.choose({ are_classes: value === "true" }),
      ),
      select(
        "Missing inputs",
        [
          ["fill", "fill from the training rows"],
          ["drop", "drop their rows"],
        ],
        this.choices.missing ?? "fill",
        (missing) => this.choose({ missing }),
      ),
    ];
    controls[2].hidden = summary.columns.every((/** @type {Json} */ { missing }) => !missing);
    const counts = summary.class_counts.map(
      (/** @type {[string, number]} */ [name, count], /** @type {number} */ label) =>
        html("span", {}, markerIcon(label), `${name}: `, html("b", {}, whole(count))),
    );
    const notes = [...this.reading, ...noteItems(summary.notes)];
    const list = html(
      "div",
      { class: "columns-list", tabindex: 0 },
      columnsTable(summary, (inputs) => this.choose({ inputs })),
    );
    body.replaceChildren(
      html(
        "div",
        { class: "choices" },
        html("div", { class: "row" }, ...controls),
        list,
        html("ul", { class: "notes" }, ...notes),
      ),
      html(
        "div",
        { class: "look" },
        html("div", { class: "legend" }, html("b", {}, `${whole(summary.rows)} rows`), ...counts),
        this.#pairs,
      ),
    );
    list.scrollTop = scrolled;
    const points = summary.sample && plotted(summary.sample, summary.answer);
    this.#pairs.hidden = !(points?.inputs.length > 1);
    if (!this.#pairs.hidden) this.#pairs.show(points, { pair: [0, points.classes ? 1 : points.inputs.length - 1] });
    const isInUse = this.key === this.bench.settings.data.table;
    footer.replaceChildren(
      html("span", { class: "aside" }, "The table is kept in this browser, and nowhere else."),
      ...(isInUse ? [button("Forget this table", () => this.#forget())] : []),
      button("Train on it", () => this.#use(summary), { class: "primary", disabled: !!summary.fault }),
    );
    /** @type {HTMLElement | undefined} */ (
      [...body.querySelectorAll("[aria-label]")].find(({ ariaLabel }) => ariaLabel === focused)
    )?.focus();
  }

  /** @param {Json} summary */
  async #use({ answer, are_classes, inputs, axes }) {
    const { bench, key } = this;
    const isNew = key !== bench.settings.data.table;
    const data = {
      table: key,
      [are_classes ? "label" : "target"]: answer,
      inputs,
      missing: this.choices.missing,
      split: this.#split,
    };
    const model = isNew
      ? { model: FIRST_MODEL, method: null }
      : { "model.features": null, "model.output": null, "model.weights": null };
    for (const each of this.dialog.footer.querySelectorAll("button")) assign(each, { disabled: true });
    await bench.replay({
      data,
      ...model,
      ...DATA_VIEW,
      "view.axes": axes.length > 1 ? axes.toSorted((/** @type {number} */ a, /** @type {number} */ b) => a - b) : null,
    });
    this.dialog.close();
    // On a phone the picture is above the button that began this.
    find(".picture").scrollIntoView({ block: "nearest" });
  }

  async #forget() {
    await this.bench.load(this.bench.spec.preset, { step: 0 });
    this.dialog.close();
    await forgetTable(this.key);
  }
}

/** Changing the columns of the table that is in use. @param {Bench} bench */
export async function previewKept(bench) {
  const { table, label, target, inputs, missing } = bench.settings.data;
  const preview = new Preview(bench, await openDialog((await storedTable(table)).name, "preview"));
  preview.key = table;
  await preview.choose({ answer: label ?? target, are_classes: label !== undefined, inputs, missing });
}
