// The way in for a user's own table or saved run. The heavier parts load only when a file arrives.

import { find, findAll, html } from "../dom.js";
import { connected } from "../outage.js";
import { offerFiles } from "../tables/intake.js";

/** @import { Bench } from "./bench.js" */

/**
 * @param {Bench} bench @param {() => void} reopen Opens what the address now describes.
 * @param {Record<string, string>} titles Of the built-in sets.
 */
export function offerOwnData(bench, reopen, titles) {
  const picker = /** @type {HTMLInputElement} */ (find("#file"));

  /** @param {Blob} file @param {string} name */
  async function take(file, name) {
    if (document.querySelector("dialog")) return;
    await connected();
    if (!/\.json$/i.test(name)) return (await import("../tables/reading.js")).previewFile(bench, file, name);
    await (await import("../export/saved-run.js")).addressSavedRun(file);
    reopen();
  }

  offerFiles((file, name) => take(file, name).catch(bench.report));
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) take(file, file.name).catch(bench.report);
    picker.value = "";
  });

  bench.addEventListener("change", async () => {
    const { table, name, series, window } = bench.settings.data;
    for (const button of findAll(".own button")) button.hidden = typeof table !== "string" || !!window;
    document.body.classList.toggle("has-table", !!table);
    const kept = typeof table === "string" ? await (await import("../tables/store.js")).storedTable(table) : null;
    const title = kept?.name ?? titles[name] ?? (series ? "your own series" : "your own points");
    find(".data legend").replaceChildren("Data: ", html("b", {}, title));
  });
}
