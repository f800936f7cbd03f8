// A run as one JSON file: what its link holds, and any table that the link only names.

import { hashOf } from "../link.js";
import { keepTable, storedTable } from "../tables/store.js";

/** @import { Scene } from "../stage/scene.js" */
/** @import { Json } from "../types.js" */

const FORMAT = 1;

/** @param {Scene} scene */
export async function savedRun(scene) {
  const { settings } = scene;
  const { step, weights } = scene.shot().frame;
  /** @type {Json} */
  const tables = {};
  for (const key of [settings.data.table, settings.view?.pin?.data?.table].filter((each) => typeof each === "string")) {
    const { name, json, rowNames } = await storedTable(key);
    tables[key] = { name, row_names: rowNames ?? undefined, ...JSON.parse(await json.text()) };
  }
  return JSON.stringify({ format: FORMAT, settings, step, weights, tables });
}

/** Stores the file's tables, and puts its run in the address bar. @param {Blob} file */
export async function addressSavedRun(file) {
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.format > FORMAT) throw new Error("This run was saved by a newer version of Separatrix.");
  const { format, settings, step, weights, tables = {} } = saved ?? {};
  const isSound =
    format === FORMAT &&
    settings?.model &&
    Array.isArray(weights) &&
    Object.values(tables).every((table) => Array.isArray(table?.columns));
  if (!isSound) throw new Error("This file is not a saved run. A table must be CSV, text or xlsx.");
  for (const [key, table] of Object.entries(tables)) await keepTable(table, String(table.name), key);
  history.pushState(null, "", hashOf({ settings, step, weights }));
}
