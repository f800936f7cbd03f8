// Reading a file for its preview: what was assumed on the way, and buttons that read it otherwise.

import { Refusal } from "../api.js";
import { button, openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { readTable } from "./intake.js";
import { Preview } from "./preview.js";
import { forgetTable, keepTable } from "./store.js";

/** @import { Bench } from "../playground/bench.js" */
/** @import { Table } from "./intake.js" */

/** The answers that the reader may ask for, by its option. @type {Record<string, [string, string][]>} */
const QUESTIONS = {
  decimal: [
    [",", "It is a decimal mark"],
    [".", "It groups thousands"],
  ],
  header: [["false", "The file has no header"]],
};
/** What may be said to a note of the reader's. */
const SECOND_THOUGHTS = [
  { about: /^No header/, label: "The first row is one", option: ["header", "true"] },
  { about: /a guess\.$/, label: "It is data", option: ["header", "false"] },
  { about: /other spellings were kept apart/, label: "Merge them", option: ["merge_spellings", "true"] },
  { about: /each row is one case\.$/, label: "Repeat the rows", option: ["expand", "true"] },
];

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
        key: await keepTable(table, name),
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
function readingNotes({ notes, problems, other_sheets }, retry) {
  const others = notes.filter((note) => !note.includes(" is text, because line "));
  const items = others.map((note) => {
    const [, standIn] = note.match(/^.*, (\S+) lies far from the rest/) ?? [];
    if (standIn) return html("li", { class: "warning" }, note, retry("Treat it as missing", ["missing", standIn]));
    const remedies = note.startsWith("Read the sheet")
      ? other_sheets.map((sheet) => retry(`Read ${sheet}`, ["sheet", sheet]))
      : SECOND_THOUGHTS.filter(({ about }) => about.test(note)).map(({ label, option }) => retry(label, option));
    return html("li", {}, note, ...remedies);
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
