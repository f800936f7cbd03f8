// Getting a user's table into the page: by drop, by paste, or from a file input.

import { post } from "../api.js";
import { closest } from "../dom.js";

/** @typedef {{name: string, type: "number" | "text", values: any[]}} Column */
/** @typedef {{columns: Column[], row_names: string[] | null, notes: string[], other_sheets: string[], problems: {row: number, column: string, value: string}[]}} Table */

/** @param {Blob} file @param {string[][]} options Names and values. @returns {Promise<Table>} */
export const readTable = (file, options = []) => post(`tables?${new URLSearchParams(options)}`, file);

/**
 * Calls `onFile` with whatever is dropped on the page or pasted into it.
 * @param {(file: Blob, name: string) => void} onFile @returns {() => void} Stops listening.
 */
export function offerFiles(onFile) {
  const listening = new AbortController();
  const { signal } = listening;
  const root = document.documentElement;
  /** @param {Event} event @param {DataTransfer | null} transfer @param {string} name */
  const receive = (event, transfer, name) => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain") ?? ""];
    // A spreadsheet copies its cells both as text and as a picture.
    const isText = text.trim().includes("\n") && (!file || file.type.startsWith("image/"));
    if (!file && !isText) return;
    event.preventDefault();
    if (isText) onFile(new Blob([text]), name);
    else if (file) onFile(file, file.name);
  };
  const onDragOver = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("dropping");
  };
  const onDrop = (/** @type {DragEvent} */ event) => {
    root.classList.remove("dropping");
    receive(event, event.dataTransfer, "Dropped table");
  };
  addEventListener("dragover", onDragOver, { signal });
  addEventListener("dragleave", () => root.classList.remove("dropping"), { signal });
  addEventListener("drop", onDrop, { signal });
  addEventListener(
    "paste",
    (event) => closest(event, "textarea") || receive(event, event.clipboardData, "Pasted table"),
    { signal },
  );
  return () => listening.abort();
}

/** The same, with the file already read. @param {(table: Table, name: string) => void} onTable @param {(error: Error) => void} onError */
export const offerTables = (onTable, onError) =>
  offerFiles((file, name) => readTable(file).then((table) => onTable(table, name), onError));
