// A pen that draws on a canvas as usual, and writes the same marks as SVG. So a view is drawn by one piece
// of code, whether for the screen or for a file.

import { svg } from "../dom.js";

/** A Path2D that remembers its outline, which a real one keeps to itself. */
export class RecordedPath extends Path2D {
  /** @type {{outline: string, matrix: DOMMatrix}[]} */
  pieces = [];

  /** @param {string} [outline] */
  constructor(outline) {
    super(outline);
    if (outline) this.pieces.push({ outline, matrix: new DOMMatrix() });
  }

  /** @override @param {RecordedPath} path @param {DOMMatrix} [matrix] */
  addPath(path, matrix = new DOMMatrix()) {
    super.addPath(path, matrix);
    this.pieces.push(...path.pieces.map((piece) => ({ ...piece, matrix: matrix.multiply(piece.matrix) })));
  }
}

const ANCHORS = { left: "start", start: "start", center: "middle", right: "end", end: "end" };
let clips = 0;

export class Recorder {
  /** In the canvas's own pixels. */
  root = svg("g");
  #group = this.root;
  /** @type {SVGElement[]} */
  #saved = [];
  #outline = "";

  /** @param {CanvasRenderingContext2D} context @param {(source: CanvasImageSource) => Recorder | undefined} recorderOf */
  constructor(context, recorderOf) {
    this.context = context;
    this.recorderOf = recorderOf;
    const marks = this.#marks();
    this.pen = new Proxy(context, {
      get: (target, name) => {
        const member = Reflect.get(target, name);
        if (typeof member !== "function") return member;
        return (/** @type {any[]} */ ...values) => {
          marks[String(name)]?.(...values);
          return member.apply(target, values);
        };
      },
      set: (target, name, value) => Reflect.set(target, name, value),
    });
  }

  /** What each call of the pen means in SVG. @returns {Record<string, (...values: any[]) => unknown>} */
  #marks() {
    /** @type {(letter: string) => (...values: number[]) => void} */
    const extend =
      (letter) =>
      (...values) => {
        this.#outline += (this.#outline ? letter : "M") + values.map((value) => Number(value.toFixed(2))).join(" ");
      };
    /** @type {(x: number, y: number, width: number, height: number) => string} */
    const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}Z`;
    /** @type {(...values: [number, number, number, number]) => void} */
    const rect = (...values) => {
      this.#outline += box(...values);
    };
    /** @type {(...values: number[]) => void} */
    const ellipse = (x, y, wide, tall, _turn, from, to) => {
      const at = (/** @type {number} */ angle) => [x + wide * Math.cos(angle), y + tall * Math.sin(angle)];
      extend("L")(...at(from));
      for (const angle of [(from + to) / 2, to]) extend("A")(wide, tall, 0, 0, 1, ...at(angle));
    };
    return {
      beginPath: () => (this.#outline = ""),
      closePath: () => (this.#outline += this.#outline && "Z"),
      moveTo: extend("M"),
      lineTo: extend("L"),
      bezierCurveTo: extend("C"),
      quadraticCurveTo: extend("Q"),
      arc: (x, y, radius, from, to) => ellipse(x, y, radius, radius, 0, from, to),
      ellipse,
      rect,
      roundRect: rect,
      fill: (path) => this.#draw(path, this.#filled()),
      stroke: (path) => this.#draw(path, this.#stroked()),
      fillRect: (x, y, width, height) => this.#add("path", { d: box(x, y, width, height), ...this.#filled() }),
      fillText: (text, x, y) => this.#write(text, x, y, this.#filled()),
      strokeText: (text, x, y) => this.#write(text, x, y, this.#stroked()),
      drawImage: (source, ...place) => this.#image(source, place),
      save: () => this.#saved.push(this.#group),
      restore: () => (this.#group = this.#saved.pop() ?? this.root),
      clip: () => {
        const id = `clip${++clips}`;
        const shape = svg("path", { d: this.#outline, transform: this.context.getTransform().toString() });
        this.#group.append(svg("clipPath", { id }, shape));
        this.#group = this.#group.appendChild(svg("g", { "clip-path": `url(#${id})` }));
      },
    };
  }

  #filled() {
    return { fill: String(this.context.fillStyle) };
  }

  #stroked() {
    const { strokeStyle, lineWidth, lineJoin } = this.context;
    const dashes = this.context.getLineDash().join(" ") || null;
    return {
      fill: "none",
      stroke: String(strokeStyle),
      "stroke-width": lineWidth,
      "stroke-linejoin": lineJoin,
      "stroke-dasharray": dashes,
    };
  }

  /** @param {string} tag @param {import("../dom.js").Attributes} attributes @param {import("../dom.js").Child[]} children */
  #add(tag, attributes, ...children) {
    const { globalAlpha } = this.context;
    const placed = { transform: this.context.getTransform().toString(), opacity: globalAlpha < 1 && globalAlpha };
    this.#group.append(svg(tag, { ...placed, ...attributes }, ...children));
  }

  /** @param {unknown} path @param {import("../dom.js").Attributes} paint */
  #draw(path, paint) {
    const pieces = path instanceof RecordedPath ? path.pieces : [{ outline: this.#outline, matrix: new DOMMatrix() }];
    for (const { outline, matrix } of pieces.filter((piece) => piece.outline)) {
      this.#add("path", { d: outline, ...paint, transform: this.context.getTransform().multiply(matrix).toString() });
    }
  }

  /** @param {string} text @param {number} x @param {number} y @param {import("../dom.js").Attributes} paint */
  #write(text, x, y, paint) {
    const { font, textAlign, textBaseline } = this.context;
    const baseline = textBaseline === "middle" && "central";
    this.#add(
      "text",
      { x, y, style: `font: ${font}`, "text-anchor": ANCHORS[textAlign], "dominant-baseline": baseline, ...paint },
      text,
    );
  }

  /** A canvas that was itself recorded stays vector; a field of pixels becomes an image. @param {HTMLCanvasElement} source @param {number[]} place */
  #image(source, place) {
    const recorded = this.recorderOf(source);
    if (recorded) return this.#add("g", {}, recorded.root);
    const { width: wide, height: tall } = source;
    const crop = place.length > 4 ? place.slice(0, 4) : [0, 0, wide, tall];
    const [x, y, width = wide, height = tall] = place.length > 4 ? place.slice(4) : place;
    const image = svg("image", { href: source.toDataURL(), width: wide, height: tall });
    this.#add(
      "g",
      {},
      svg("svg", { x, y, width, height, viewBox: crop.join(" "), preserveAspectRatio: "none" }, image),
    );
  }
}
