// The way in for a user's own table or saved run. The heavier parts load only when a file arrives.

import { find, findAll } from "../dom.js";
import { connected } from "../outage.js";
import { offerFiles } from "../tables/intake.js";

/** @import { Bench } from "./bench.js" */

/** @param {Bench} bench @param {() => void} reopen Opens what the address now describes. */
export function offerOwnData(bench, reopen) {
  const picker = /** @type {HTMLInputElement} */ (find("#file"));

  /** @param {Blob} file @param {string} name */
  async function take(file, name) {
    if (document.querySelector("dialog")) return;
    await connected();
    if (!name.endsWith(".json")) return (await import("../tables/preview.js")).previewFile(bench, file, name);
    await (await import("../export/saved-run.js")).addressSavedRun(file);
    reopen();
  }

  offerFiles((file, name) => take(file, name).catch(bench.report));
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) take(file, file.name).catch(bench.report);
    picker.value = "";
  });
  find("#columns").addEventListener("click", async () => (await import("../tables/preview.js")).previewKept(bench));

  bench.addEventListener("change", async () => {
    const { table, name } = bench.settings.data;
    const chosen = findAll(".thumbnails input").find((input) => input.getAttribute("value") === JSON.stringify(name));
    find("#columns").hidden = typeof table !== "string";
    document.body.classList.toggle("has-table", !!table);
    const kept = typeof table === "string" ? await (await import("../tables/store.js")).storedTable(table) : null;
    find(".data legend").replaceChildren("Data: ", kept?.name ?? chosen?.ariaLabel ?? name ?? "your own points");
  });
}
