// Every digit at the place of its two-number code. A cursor, `view.code`, decodes any point of the map,
// and `view.atlas` decodes a whole grid of them.

import { assign, html, write } from "../dom.js";
import { Scale } from "../draw/axes.js";
import { digitCanvas, figure, paintDigit } from "../draw/digit.js";
import { ARROWS } from "../draw/grips.js";
import { classColour, colour } from "../draw/palette.js";
import { Panel } from "../draw/panel.js";
import { Surface } from "../draw/surface.js";
import { fixed } from "../format.js";
import { CoderView } from "./coder.js";

/** @import { Json } from "../types.js" */

/** A little past the reach of a tanh unit. */
const REACH = 1.05;
const TILES = 9;
const TILE_CODES = Array.from({ length: TILES * TILES }, (_, tile) =>
  [tile % TILES, Math.floor(tile / TILES)].map((place) => REACH * ((2 * place + 1) / TILES - 1)),
);

class CodeMap extends CoderView {
  #surface = new Surface(() => this.refresh());
  /** The map without its cursor. */
  #backdrop = new Surface();
  #digit = digitCanvas("The decoded digit");
  #readout = html("p", { class: "readout" });
  #x = new Scale(0, 1, 0, 1);
  #y = this.#x;
  /** @type {Json | null} */
  #map = null;

  /** @override */
  build() {
    const { element, canvas } = this.#surface;
    assign(canvas, { "aria-label": "Map of the codes. The arrow keys move the ring.", role: "application" });
    assign(canvas, { tabindex: 0, "data-arrows": true });
    this.append(element, figure("Decoded at the ring", this.#digit, this.#readout));
    const point = (/** @type {PointerEvent} */ event) => {
      const [left, top] = this.#surface.locate(event);
      if (event.buttons) this.#moveTo([this.#x.value(left), this.#y.value(top)]);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) element.addEventListener(type, point);
    canvas.addEventListener("keydown", (event) => {
      const [move, code = [0, 0]] = [ARROWS[event.key], this.scene.wanted.view?.code];
      if (!move) return;
      event.preventDefault();
      this.#moveTo([code[0] + 0.05 * Math.sign(move[0]), code[1] - 0.05 * Math.sign(move[1])]);
    });
  }

  /** @param {number[]} code */
  #moveTo(code) {
    this.scene.change({ "view.code": code.map((value) => Number(Math.max(-1, Math.min(1, value)).toFixed(2))) });
  }

  /** @override */
  get question() {
    const { code = [0, 0], atlas } = this.scene.view;
    return { code, atlas };
  }

  /** @override @type {CoderView["ask"]} */
  async ask({ code, atlas, data, model }, send) {
    if (this.differs("map", [data, model, atlas]) || !this.#map) {
      this.#map = await (atlas
        ? send("decode", { model, codes: TILE_CODES })
        : send("reconstructions", { data, model, codes: true }));
    }
    return { map: this.#map, code, pixels: (await send("decode", { model, codes: [code] })).x[0] };
  }

  /** @override @param {Json} answer */
  show({ map, code, pixels }) {
    const surface = this.#surface;
    paintDigit(this.#digit, pixels, "accent");
    write(this.#readout, `(${fixed(code[0])}, ${fixed(code[1])})`);
    if (!surface.clear()) return;
    if (this.changed("backdrop", map)) this.#drawMap(map);
    else surface.copy(this.#backdrop);
    surface.circle(this.#x.pixel(code[0]), this.#y.pixel(code[1]), 0.9 * surface.em);
    surface.stroke("surface", 0.6);
    surface.stroke("ink", 0.25);
  }

  /** @param {Json} map */
  #drawMap({ x: tiles, codes, labels }) {
    const surface = this.#surface;
    const { pen } = surface;
    const [across, up] = [1, 2].map((unit) => ({ name: `code unit ${unit}`, min: -REACH, max: REACH }));
    const { box, x, y } = new Panel(surface, across, up, { square: true });
    [this.#x, this.#y] = [x, y];
    pen.save();
    Object.assign(pen, { imageSmoothingEnabled: false, textAlign: "center", textBaseline: "middle" });
    pen.font = `bold ${pen.font}`;
    const [tile, size] = [digitCanvas(""), (0.8 * box.width) / TILES];
    for (const [index, [across, up]] of (tiles ? TILE_CODES : codes).entries()) {
      if (tiles) {
        pen.drawImage(
          paintDigit(tile, tiles[index], "accent"),
          x.pixel(across) - size / 2,
          y.pixel(up) - size / 2,
          size,
          size,
        );
      } else {
        pen.fillStyle = colour(classColour(labels?.[index] ?? 0));
        pen.fillText(String(labels?.[index] ?? "·"), x.pixel(across), y.pixel(up));
      }
    }
    pen.restore();
    this.#backdrop.clearFor(surface);
    this.#backdrop.copy(surface);
  }
}

customElements.define("sx-code-map", CodeMap);
