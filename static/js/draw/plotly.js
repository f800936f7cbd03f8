// 3-D pictures, by Plotly. The library is large, so it is fetched when the first one is drawn.
//
// A view makes a `Plot`, appends its `element`, and calls `draw` with traces whenever `changed` says so.
// `view.turn` is how many degrees the camera has walked round, so that a beat can show another side.

import { assign, html } from "../dom.js";
import { STILLNESS } from "../run/player.js";
import { HEIGHT_SCALE } from "./heights.js";
import { classColour, colour } from "./palette.js";

/** @import { Json, Pair } from "../types.js" */
/** @import { View } from "../views/view.js" */

/** @typedef {{x: number, y: number, z: number}} Vector */
/** @typedef {{eye: Vector, center: Vector}} Camera */
/** @typedef {{names: string[], ranges?: (Pair | undefined)[], height?: number, label: string}} Space `height` is a share of the width. */

const CONFIG = { displayModeBar: false, showSendToCloud: false, scrollZoom: true };
/** The pixels that the axes' titles need beside the box. */
const TITLES_WIDTH = 90;
/** The palette's markers, in its order. Plotly's own 3-D symbols have no triangle. */
const GLYPHS = [..."●▲■◆▼★✚✖▶⬟◀⧗✦"];
/** Radians round and up for one press. @type {Record<string, Pair>} */
const TURNS = { ArrowLeft: [0.15, 0], ArrowRight: [-0.15, 0], ArrowUp: [0, -0.1], ArrowDown: [0, 0.1] };
const DEGREE = Math.PI / 180;
/** When a setting turns the camera. */
const DEGREES_A_SECOND = 50;

/** @param {View["scene"]} scene */
const turnOf = ({ view }) => Number(view.turn) || 0;

/** @type {Promise<any> | null} */
let library = null;

function loadPlotly() {
  library ??= new Promise((resolve, reject) => {
    const script = document.head.appendChild(html("script", { src: "/vendor/plotly.js" }));
    script.addEventListener("load", () => resolve(Reflect.get(window, "Plotly")));
    script.addEventListener("error", () => {
      library = null;
      reject(new Error("The 3-D library could not be loaded. Check the server, and reload the page."));
    });
  });
  return library;
}

/** Plotly reads tags in text, and in 3-D it does not read entities, so angle brackets give way to look-alikes. @param {string | number} text */
export const escaped = (text) => String(text).replaceAll("<", "‹").replaceAll(">", "›");

/** @param {number[][]} points */
export const coordinates = (points) => Object.fromEntries([..."xyz"].map((key, i) => [key, points.map((p) => p[i])]));

/** Points of one class, in its marker and colour. @param {number[][]} points @param {number} label @param {number} size In pixels. */
export const classTrace = (points, label, size) => ({
  type: "scatter3d",
  mode: "text",
  ...coordinates(points),
  text: points.map(() => GLYPHS[label % GLYPHS.length]),
  textposition: "middle center",
  textfont: { color: colour(classColour(label)), size },
  hoverinfo: "none",
});

/** The height surface z[j][i] over x[i] and y[j]. @param {number[]} x @param {number[]} y @param {(number | null)[][]} z */
export const heightTrace = (x, y, z) => ({
  type: "surface",
  x,
  y,
  z,
  colorscale: HEIGHT_SCALE,
  showscale: false,
  hoverinfo: "none",
  lighting: { ambient: 0.75, diffuse: 0.45, specular: 0.05 },
  contours: { x: { highlight: false }, y: { highlight: false }, z: { highlight: false } },
});

/** Dragging or the arrow keys turn it. Sends "turn" when they do, and "pick" with the point that is clicked. */
export class Plot extends EventTarget {
  #graph = /** @type {any} */ (html("div", { style: "position: absolute; inset: 0" }));
  element = html("div", { class: "surface plot", tabindex: 0, role: "img", "data-arrows": true }, this.#graph);
  /** @type {{traces: Json[], space: Space} | null} */
  #wanted = null;
  #drawing = false;
  /** Camera moves under way that the user did not make here. Plotly reports those too, and they must not echo. */
  #looks = 0;
  /** How much of `view.turn` has been done. */
  #turned = 0;
  #isWalking = false;
  /** The scene whose `view.turn` it follows. @type {View["scene"] | null} */
  #followed = null;

  /** @param {View} view Refreshed when the size changes. @param {Vector} eye Where the camera starts. */
  constructor(view, eye = { x: 1.35, y: -1.5, z: 0.85 }) {
    super();
    this.view = view;
    this.element.ariaBusy = "true";
    /** @type {Camera} */
    this.camera = { eye, center: { x: 0, y: 0, z: -0.14 } };
    new ResizeObserver(() => view.refresh()).observe(this.element);
    this.element.addEventListener("keydown", (event) => this.#turn(event));
  }

  /** The size of its text, in pixels. */
  get em() {
    return Number.parseFloat(getComputedStyle(this.element).fontSize);
  }

  /** The newest call wins. `aria-busy` holds until it is on screen. @param {Json[]} traces @param {Space} space */
  draw(traces, space) {
    this.#wanted = { traces, space };
    if (this.#followed !== this.view.scene) {
      const { scene, leaving } = this.view;
      [this.#followed, this.#turned] = [scene, turnOf(scene)];
      this.camera = this.#moved(this.#turned * DEGREE, 0);
      scene.addEventListener("change", () => this.#walk(), { signal: leaving.signal });
    }
    assign(this.element, { "aria-busy": "true", "aria-label": `${space.label}. The arrow keys turn it.` });
    if (this.#drawing) return;
    this.#drawing = true;
    this.#drawWanted()
      .catch(this.view.scene.report)
      .finally(() => {
        this.#drawing = false;
        assign(this.element, { "aria-busy": "false" });
      });
  }

  /** @param {Camera} camera */
  async look(camera) {
    this.camera = camera;
    if (!this.#graph.on) return;
    this.#looks += 1;
    await (await loadPlotly()).relayout(this.#graph, { "scene.camera": structuredClone(camera) });
    this.#looks -= 1;
  }

  async #drawWanted() {
    const plotly = await loadPlotly();
    const { signal } = this.view.leaving;
    while (this.#wanted && !signal.aborted && this.element.clientHeight) {
      const [{ traces, space }, isNew] = [this.#wanted, !this.#graph.on];
      this.#wanted = null;
      const drawn = plotly.react(this.#graph, traces, this.#layout(space), CONFIG);
      // A browser allows only a few WebGL pictures at once, so one that leaves the stage gives its own back.
      if (isNew) signal.addEventListener("abort", () => drawn.then(() => plotly.purge(this.#graph)));
      await drawn;
      if (isNew && !signal.aborted) this.#listen();
    }
  }

  #listen() {
    const follow = (/** @type {Json} */ change) => {
      if (!change["scene.camera"] || this.#looks) return;
      this.camera = change["scene.camera"];
      this.dispatchEvent(new Event("turn"));
    };
    this.#graph.on("plotly_relayouting", follow);
    this.#graph.on("plotly_relayout", follow);
    // Plotly reports a click as soon as the button is down, so it cannot tell one from the start of a drag.
    let [under, pressed] = [/** @type {Json | null} */ (null), [0, 0]];
    this.#graph.on("plotly_hover", (/** @type {Json} */ { points }) => {
      under = points[0];
    });
    this.#graph.on("plotly_unhover", () => {
      under = null;
    });
    this.element.addEventListener("pointerdown", ({ x, y }) => {
      pressed = [x, y];
    });
    this.element.addEventListener("pointerup", ({ x, y }) => {
      if (under && Math.hypot(x - pressed[0], y - pressed[1]) < 4)
        this.dispatchEvent(new CustomEvent("pick", { detail: under }));
    });
  }

  /** @param {KeyboardEvent} event */
  #turn(event) {
    if (!(event.key in TURNS)) return;
    event.preventDefault();
    this.look(this.#moved(...TURNS[event.key]));
    this.dispatchEvent(new Event("turn"));
  }

  /** Follows `view.turn` by the clock, so that a slow drawer takes fewer steps and no longer. */
  async #walk() {
    if (this.#isWalking) return;
    this.#isWalking = true;
    const { scene, leaving } = this.view;
    const left = () => turnOf(scene) - this.#turned;
    for (let last = performance.now(); Math.abs(left()) > 1e-6; ) {
      await new Promise(requestAnimationFrame);
      if (leaving.signal.aborted) break;
      const now = performance.now();
      const most = STILLNESS.matches ? Infinity : (DEGREES_A_SECOND * (now - last)) / 1000;
      const degrees = Math.max(-most, Math.min(most, left()));
      [this.#turned, last] = [this.#turned + degrees, now];
      await this.look(this.#moved(degrees * DEGREE, 0));
    }
    this.#isWalking = false;
  }

  /** The camera, some radians further round and up. @param {number} round @param {number} up @returns {Camera} */
  #moved(round, up) {
    const { x, y, z } = this.camera.eye;
    const [distance, bearing] = [Math.hypot(x, y, z), Math.atan2(y, x) + round];
    const elevation = Math.max(-1.5, Math.min(1.5, Math.asin(z / distance) + up));
    const flat = distance * Math.cos(elevation);
    const eye = { x: flat * Math.cos(bearing), y: flat * Math.sin(bearing), z: distance * Math.sin(elevation) };
    return { ...this.camera, eye };
  }

  /** @param {Space} space */
  #layout({ names, ranges = [], height = 1 }) {
    const { clientWidth, clientHeight } = this.element;
    const axis = (/** @type {number} */ index) => ({
      title: { text: escaped(names[index]), font: { color: colour("ink"), size: 1.1 * this.em } },
      range: ranges[index] && [...ranges[index]],
      // Plotly scales 3-D tick labels twice, and draws them size² / 12 pixels high.
      tickfont: { size: Math.sqrt(12 * this.em) },
      nticks: 5,
      gridcolor: colour("faint"),
      showbackground: true,
      backgroundcolor: colour("surface"),
      zeroline: false,
      showspikes: false,
    });
    // The camera's field of view is set by the height, so a narrow picture needs a smaller box.
    const side = Math.min(1, (clientWidth - TITLES_WIDTH) / clientHeight);
    return {
      width: clientWidth,
      height: clientHeight,
      margin: { l: 0, r: 0, t: 0, b: 0 },
      paper_bgcolor: "rgba(0, 0, 0, 0)",
      showlegend: false,
      font: { family: getComputedStyle(this.element).fontFamily, size: this.em, color: colour("muted") },
      scene: {
        xaxis: axis(0),
        yaxis: axis(1),
        zaxis: axis(2),
        aspectmode: "manual",
        aspectratio: { x: side, y: side, z: side * height },
        dragmode: "turntable",
        camera: structuredClone(this.camera),
      },
    };
  }
}
