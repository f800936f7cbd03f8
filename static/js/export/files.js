// Handing files to the user.

import { html } from "../dom.js";

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. @param {unknown} value */
function cell(value) {
  if (typeof value !== "string") return String(value ?? "");
  const isFormula = /^\s*[=+\-@\t\r]/.test(value) && !/^[+-]?\d+(\.\d+)?$/.test(value);
  return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** The byte-order mark makes Excel read it as UTF-8. @param {unknown[][]} rows */
export const csv = (rows) => `\ufeff${rows.map((row) => row.map(cell).join(",")).join("\r\n")}\r\n`;
