// Binds native inputs to the scene's settings. `data-set` is the path, and `data-as` the kind of value.
// `data-when="path=a|b"` shows an element only while a setting has one of those values.

import { assign, closest, findAll, write } from "../dom.js";
import { short } from "../format.js";
import { get, same } from "../paths.js";
import { View } from "./view.js";

/** @import { Json } from "../types.js" */

/** A number as people type it, or NaN. Empty is null: left to the engine. @param {string} text */
export function typedNumber(text) {
  const plain = text.trim().replace("−", "-");
  // "1,000" could be one or a thousand, so it is refused rather than guessed at.
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(plain)) return Number.NaN;
  return plain ? Number(plain.replace(",", ".")) : null;
}

/** The number in a field. If it is none, the scene is told why, and this is undefined. @param {HTMLInputElement} input @param {{report: (error: Error) => void}} scene */
export function enteredNumber(input, scene) {
  const value = typedNumber(input.value);
  if (value === null || Number.isFinite(value)) return value;
  scene.report(new Error(`“${input.value}” is not a number. Write it like 0.25 or 5e-4.`));
}

/** @typedef {{read: (input: HTMLInputElement, scene: View["scene"]) => unknown, show: (value: any) => string}} Kind */

/** @type {Record<string, Kind>} */
const KINDS = {
  number: { read: enteredNumber, show: (value) => String(value ?? "") },
  json: { read: ({ value }) => JSON.parse(value), show: (value) => JSON.stringify(value) },
  // A slider for the size of one hidden layer, where 0 is no layer.
  layer: {
    read: ({ valueAsNumber }) => (valueAsNumber ? [valueAsNumber] : []),
    show: (value) => String(value?.[0] ?? 0),
  },
  log: {
    read: ({ valueAsNumber }) => Number((10 ** valueAsNumber).toPrecision(2)),
    show: (value) => String(Math.log10(value)),
  },
};

/** What a checkbox sets when it is off, and on. @param {HTMLElement} checkbox */
const valuesOf = (checkbox) => JSON.parse(checkbox.dataset.values ?? "[false, true]");

export class Controls extends View {
  /** A field with text that is not yet entered, which an update must not overwrite. @type {HTMLElement | null} */
  #typing = null;

  /** @override */
  build() {
    // Sliders act under the hand; typed numbers wait until they are whole.
    this.addEventListener("input", (event) => {
      this.#typing = closest(event, "[type=text]");
      this.#edit(closest(event, "[data-set][type=range]"));
    });
    this.addEventListener("change", (event) => {
      this.#typing = null;
      this.#edit(closest(event, "[data-set]:not([type=range])"));
    });
    this.addEventListener("click", (event) => {
      const path = closest(event, "[data-next]")?.dataset.next;
      if (path)
        this.scene.change({
          ...this.#also(closest(event, "[data-next]")),
          [path]: (get(this.scene.wanted, path) ?? 0) + 1,
        });
    });
  }

  /** What else a control changes. @param {HTMLElement | null} control @returns {Json} */
  #also(control) {
    return JSON.parse(control?.dataset.also ?? "{}");
  }

  /** @param {HTMLElement | null} control */
  #edit(control) {
    if (!control) return;
    const input = /** @type {HTMLInputElement} */ (control);
    const value =
      input.type === "checkbox"
        ? valuesOf(input)[Number(input.checked)]
        : KINDS[input.dataset.as ?? "json"].read(input, this.scene);
    if (value !== undefined) this.scene.change({ ...this.#also(input), [input.dataset.set ?? ""]: value });
    this.refresh();
  }

  /** @override */
  update() {
    const { wanted, runs } = this.scene;
    const shot = runs.size ? this.scene.shot(this.getAttribute("run") ?? undefined) : null;
    const filledIn = shot?.timeline.settingsAt(Infinity);
    if (!this.changed("settings", wanted, shot?.timeline, filledIn?.method.name)) return;
    for (const element of findAll("[data-when]", this)) {
      const [path, values] = (element.dataset.when ?? "").split("=");
      element.hidden = !values.split("|").includes(String(get(wanted, path) ?? get(filledIn, path)));
    }
    for (const input of /** @type {HTMLInputElement[]} */ (findAll("[data-set]", this))) {
      const path = input.dataset.set ?? "";
      const given = get(wanted, path);
      const value = given ?? get(filledIn, path) ?? JSON.parse(input.dataset.default ?? "null");
      const { show } = KINDS[input.dataset.as ?? "json"];
      if (input.type === "checkbox") input.checked = value === valuesOf(input)[1];
      else if (input.type === "radio") input.checked = same(value, JSON.parse(input.value));
      else if (input !== this.#typing) input.value = show(input.type === "text" ? given : value);
      // A select shows its hidden option for a value that it does not offer.
      if (input instanceof HTMLSelectElement && input.selectedIndex < 0) input.value = "";
      if (input.type === "text")
        assign(input, {
          placeholder:
            value === null
              ? "auto"
              : Array.isArray(value)
                ? "varies"
                : typeof value === "number"
                  ? short(value, 4)
                  : show(value),
        });
      const readout = input.closest("label")?.querySelector(".readout");
      if (readout) write(readout, short(Array.isArray(value) ? (value[0] ?? 0) : value));
    }
  }
}

customElements.define("sx-controls", Controls);
