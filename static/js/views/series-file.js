// Takes a table from a file, a drop or a paste, and makes one of its numeric columns the scene's series.

import { html, write } from "../dom.js";
import { whole } from "../format.js";
import { offerTables, readTable } from "../tables/intake.js";
import { View } from "./view.js";

/** @import { Column, Table } from "../tables/intake.js" */

/** The series lives in the address bar, and every edit fits it several times over. */
const MOST_VALUES = 10_000;
const TIME_NAMES = /^(year|month|week|day|date|time|hour|t|index|id)s?$/i;

class SeriesFile extends View {
  #file = html("input", { type: "file", hidden: true });
  #picker = html("select");
  #field = html("label", { class: "field" }, html("span", {}, "Column"), this.#picker);
  #about = html("p", { class: "aside" });
  /** @type {Column[]} */
  #columns = [];
  /** @type {string[]} */
  #notes = [];

  /** @override */
  build() {
    const open = html("button", { class: "primary" }, "Open a file");
    this.append(open, this.#file, this.#field, this.#about);
    open.addEventListener("click", () => this.#file.click());
    this.#file.addEventListener("change", () => {
      const file = this.#file.files?.[0];
      if (file) readTable(file).then((table) => this.#take(table), this.scene.report);
      this.#file.value = "";
    });
    this.#picker.addEventListener("change", () => this.#use(this.#columns[this.#picker.selectedIndex]));
    const stop = offerTables((table) => this.#take(table), this.scene.report);
    this.leaving.signal.addEventListener("abort", stop);
  }

  /** @param {Table} table */
  #take({ columns, notes }) {
    const numeric = columns.filter(({ type }) => type === "number");
    if (!numeric.length) return this.scene.report(new Error("That table has no column of numbers."));
    [this.#columns, this.#notes] = [numeric, notes];
    this.#use(numeric.find(({ name }) => !TIME_NAMES.test(name)) ?? numeric[0]);
  }

  /** @param {Column} column */
  #use({ name, values }) {
    const { tau = 1, k = 1 } = this.scene.wanted.data.window ?? {};
    const room = Math.max(1, Math.floor(values.length / 4));
    const window = tau * k <= room ? { tau, k } : { tau: 1, k: Math.min(k, room) };
    const data = { split: this.scene.wanted.data.split, window, series: values.slice(-MOST_VALUES), inputs: [name] };
    this.scene.change({ data }).then(() => this.refresh());
  }

  /** @override */
  update() {
    const { data } = this.scene.settings;
    if (!this.changed("data", data)) return;
    const name = data.inputs?.[0] ?? "series";
    const column = data.series && this.#columns.find((each) => each.name === name);
    this.#field.hidden = !data.series;
    const names = column ? this.#columns.map((each) => each.name) : [name];
    this.#picker.replaceChildren(...names.map((each) => html("option", { selected: each === name }, each)));
    if (!data.series) return write(this.#about, "Or drop or paste a table: CSV or a spreadsheet.");
    const count = `${column?.values.length > MOST_VALUES ? "The last " : ""}${whole(data.series.length)} values`;
    const missing = data.series.includes(null) ? "" : ", none missing";
    write(this.#about, [`${count}${missing}, taken as evenly spaced.`, ...(column ? this.#notes : [])].join(" "));
  }
}

customElements.define("sx-series-file", SeriesFile);
