// Users' tables, kept in this browser's IndexedDB and nowhere else. Settings and links hold only a key.

import { pack, unpack } from "../packing.js";

/** @import { Column } from "./intake.js" */

/** `json` is the table as a request holds it, written once so that no request has to write it again. */
/** @typedef {{name: string, json: Blob, rowNames?: string[] | null}} Stored */

const STORE = "tables";
/** Columns longer than this are sent packed, which the server reads far faster. */
const LONG = 2000;

/** @type {Map<string, Stored>} */
const opened = new Map();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  const request = indexedDB.open("separatrix", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return (await settled(request)).transaction(STORE, mode).objectStore(STORE);
}

/** @param {Column} column */
const compact = ({ name, type, values }) => ({
  name,
  type,
  values:
    type === "number" && values.length > LONG
      ? { shape: [values.length], data: pack(values.map((value) => value ?? Number.NaN)) }
      : values,
});

/** Keeps a table, and returns its key. @param {{columns: Column[], row_names?: string[] | null}} table @param {string} name */
export async function keepTable(
  { columns, row_names },
  name,
  key = `t${crypto.getRandomValues(new Uint32Array(2)).join("")}`,
) {
  const stored = { name, rowNames: row_names, json: new Blob([JSON.stringify({ columns: columns.map(compact) })]) };
  await settled((await store("readwrite")).put(stored, key));
  opened.set(key, stored);
  return key;
}

/** @param {string} key @returns {Promise<Stored>} */
export async function storedTable(key) {
  const stored = opened.get(key) ?? (await settled((await store("readonly")).get(key)));
  if (!stored)
    throw new Error("The table is kept only in the browser that read it. To pass it on, save the run as a file.");
  opened.set(key, stored);
  return stored;
}

/** @param {string} key @returns {Promise<Column[]>} */
export async function storedColumns(key) {
  const { columns } = JSON.parse(await (await storedTable(key)).json.text());
  return columns.map((/** @type {Column & {values: {data?: string}}} */ { values, ...column }) => ({
    ...column,
    values: values.data ? unpack(values.data).map((value) => (Number.isNaN(value) ? null : value)) : values,
  }));
}

/** @param {string} key */
export async function forgetTable(key) {
  opened.delete(key);
  await settled((await store("readwrite")).delete(key));
}
