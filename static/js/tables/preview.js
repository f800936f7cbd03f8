// Looking a table over before training: its columns, its problems, its classes and a pair plot.

import { post, Refusal } from "../api.js";
import { button, openDialog, tableOf } from "../dialog.js";
import { assign, html } from "../dom.js";
import { markerIcon } from "../draw/palette.js";
import { short, whole } from "../format.js";
import { DATA_VIEW } from "../playground/rules.js";
import { Pairs } from "../views/pairs.js";
import { readTable } from "./intake.js";
import { forgetTable, keepTable, storedTable } from "./store.js";

/** @import { Json } from "../types.js" */
/** @import { Bench } from "../playground/bench.js" */
/** @import { Table } from "./intake.js" */

/** @typedef {Awaited<ReturnType<typeof openDialog>>} Dialog */

/** The answers that the reader may ask for, by its option. @type {Record<string, [string, string][]>} */
const QUESTIONS = {
  decimal: [
    [",", "It is a decimal mark"],
    [".", "It groups thousands"],
  ],
  header: [["false", "The file has no header"]],
};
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

class Preview {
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
    const summary = await post("tables/summary", request, signal).catch(report);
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
    const counts = summary.class_counts.map(
      (/** @type {[string, number]} */ [name, count], /** @type {number} */ label) =>
        html("span", {}, markerIcon(label), `${name}: `, html("b", {}, whole(count))),
    );
    const notes = [...this.reading, ...summary.notes.map((/** @type {Json} */ { text }) => html("li", {}, text))];
    const list = html("div", { class: "columns-list", tabindex: 0 }, this.#columns(summary));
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
    this.#pairs.hidden = !(summary.sample?.inputs.length > 1);
    if (!this.#pairs.hidden) this.#pairs.show(summary.sample);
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
  #columns({ columns, inputs, answer }) {
    const rows = columns.map((/** @type {Json} */ { name, type, missing, distinct, first, warning }) => {
      const box = html("input", {
        type: "checkbox",
        "aria-label": `Use ${name} as an input`,
        checked: inputs.includes(name),
        disabled: name === answer,
      });
      box.addEventListener("change", () => {
        const chosen = this.choices.inputs ?? inputs;
        const names = columns.map((/** @type {Json} */ column) => column.name);
        this.choose({
          inputs: names.filter((/** @type {string} */ each) => (each === name ? box.checked : chosen.includes(each))),
        });
      });
      const examples = first
        .map((/** @type {any} */ value) => (typeof value === "string" ? value : short(value, 6)))
        .join(", ");
      const remark =
        name === answer
          ? html("b", {}, "the answer")
          : warning
            ? html("span", { class: "warning" }, `⚠ ${warning}`)
            : examples;
      return [
        html("label", { class: "toggle" }, box, name),
        type === "text" ? `text, ${whole(distinct)} kinds` : "number",
        missing ? whole(missing) : "",
        remark,
      ];
    });
    return tableOf(["Input", "Type", "Missing", "First values"], rows);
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

/** @param {Bench} bench @param {Blob} file @param {string} name */
export async function previewFile(bench, file, name) {
  const dialog = await openDialog(name, "preview");
  const preview = new Preview(bench, dialog);
  const discard = () => preview.key && preview.key !== bench.settings.data.table && forgetTable(preview.key);
  dialog.signal.addEventListener("abort", discard);

  /** @param {string[][]} options */
  async function read(options) {
    /** @type {(label: string, ...more: string[][]) => HTMLElement} */
    const retry = (label, ...more) =>
      button(label, () =>
        read([...options.filter(([option]) => option !== more[0][0] || option === "missing"), ...more]),
      );
    dialog.body.replaceChildren(html("p", { class: "aside" }, "Reading…"));
    try {
      const table = await readTable(file, options);
      if (dialog.signal.aborted) return;
      await discard();
      Object.assign(preview, {
        key: await keepTable(table.columns, name),
        reading: readingNotes(table, retry),
        choices: {},
      });
      await preview.choose({});
    } catch (error) {
      const field = (error instanceof Refusal && String(error.field)) || "";
      dialog.body.replaceChildren();
      dialog.report(/** @type {Error} */ (error));
      dialog.footer.replaceChildren(
        ...(QUESTIONS[field] ?? []).map(([value, label]) => retry(label, [field, value])),
        button("Keep my work", dialog.close),
      );
    }
  }
  await read([]);
}

/** @param {Table} table @param {(label: string, ...options: string[][]) => HTMLElement} retry */
function readingNotes({ notes, problems }, retry) {
  const others = notes.filter((note) => !note.includes(" is text, because line "));
  const items = others.map((note) => {
    const remedy = note.startsWith("No header")
      ? retry("The first row is one", ["header", "true"])
      : note.endsWith("a guess.")
        ? retry("It is data", ["header", "false"])
        : "";
    return html("li", {}, note, " ", remedy);
  });
  const strays = [...new Set(problems.map(({ value }) => value))].slice(0, 100);
  const places = problems.slice(0, 8).map(({ row, column, value }) => `row ${row + 1} of ${column} (“${value}”)`);
  const remedy = retry("Treat them as missing", ...strays.map((value) => ["missing", value]));
  return problems.length
    ? [
        ...items,
        html(
          "li",
          { class: "warning" },
          `These keep their columns from being numbers: ${places.join(", ")}${problems.length > 8 ? " and more" : ""}. `,
          remedy,
        ),
      ]
    : items;
}
