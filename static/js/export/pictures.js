// Any view as an SVG or PNG file, just as it stands on screen, with its legend.

import { html, svg } from "../dom.js";
import { colour } from "../draw/palette.js";
import { Surface } from "../draw/surface.js";
import { RecordedPath, Recorder } from "./recorder.js";

/** @import { View } from "../views/view.js" */

const PNG_SCALE = 3;
const MARGIN = 12;
const SVG_STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
  "font-size",
  "font-family",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
  "display",
];

/** WebGL cannot be recorded, so Plotly takes a picture of each of its plots. @type {WeakMap<Node, string>} */
const snapshots = new WeakMap();
let ramps = 0;

/** Draws a view again with pens that record. @param {View} view */
function recorded(view) {
  /** @type {Map<unknown, Recorder>} */
  const recorders = new Map();
  const realPath = Path2D;
  Surface.tap = ({ canvas, context }) => {
    if (!recorders.has(canvas)) recorders.set(canvas, new Recorder(context, (source) => recorders.get(source)));
    return /** @type {Recorder} */ (recorders.get(canvas)).pen;
  };
  Reflect.set(window, "Path2D", RecordedPath);
  try {
    view.refresh();
    view.update();
  } finally {
    Surface.tap = null;
    window.Path2D = realPath;
  }
  return recorders;
}

/** A copy that needs no stylesheet. @param {Element} original */
function styledCopy(original) {
  const copy = /** @type {SVGElement} */ (original.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [index, element] of [original, ...original.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(element);
    copies[index].setAttribute(
      "style",
      SVG_STYLES.map((name) => `${name}: ${style.getPropertyValue(name)}`).join("; "),
    );
  }
  return copy;
}

/** A legend's scale: colours evenly spaced from left to right. @param {string} background @param {import("../dom.js").Attributes} box */
function rampOf(background, box) {
  if (!/^linear-gradient\(90deg(, rgb\([^)]*\))+\)$/.test(background)) return [];
  const [inks, id] = [background.match(/rgb\([^)]*\)/g) ?? [], `ramp${++ramps}`];
  const stops = inks.map((ink, place) => svg("stop", { offset: place / (inks.length - 1), "stop-color": ink }));
  return [svg("linearGradient", { id }, ...stops), svg("rect", { ...box, fill: `url(#${id})` })];
}

/** What a node looks like, and then its children. @param {Node} node @param {Map<unknown, Recorder>} recorders @returns {SVGElement[]} */
function shapesOf(node, recorders) {
  const range = document.createRange();
  range.selectNode(node);
  const { x, y, width, height } = (node instanceof Element ? node : range).getBoundingClientRect();
  const element = node instanceof Element ? node : node.parentElement;
  if (
    !element?.checkVisibility({ visibilityProperty: true }) ||
    element.matches("input, select, .layer-controls, .corner, .unit-buttons")
  )
    return [];
  const style = getComputedStyle(element);
  if (node instanceof Text) {
    const place = { x: x + width / 2, y: y + height / 2, "text-anchor": "middle", "dominant-baseline": "central" };
    const turned = style.writingMode.startsWith("vertical") && `rotate(-90 ${place.x} ${place.y})`;
    return width
      ? [
          svg(
            "text",
            {
              ...place,
              transform: turned,
              fill: style.color,
              style: `font: ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
            },
            node.data,
          ),
        ]
      : [];
  }
  const snapshot = snapshots.get(node);
  if (snapshot) return [svg("image", { x, y, width, height, href: snapshot })];
  if (node instanceof HTMLCanvasElement) {
    const marks = recorders.get(node)?.root;
    const drawn = marks?.childElementCount ? marks : svg("image", { href: node.toDataURL() });
    return [svg("svg", { x, y, width, height, viewBox: `0 0 ${node.width} ${node.height}` }, drawn)];
  }
  if (node instanceof SVGSVGElement) {
    const copy = styledCopy(node);
    for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, String(value));
    return [copy];
  }
  const [border, rx] = [
    Number.parseFloat(style.borderTopWidth),
    style.borderRadius.endsWith("%") ? width / 2 : Number.parseFloat(style.borderRadius),
  ];
  const isPainted = border > 0 || style.backgroundColor !== "rgba(0, 0, 0, 0)";
  const dashes = style.borderTopStyle === "dotted" && border;
  const outline = { stroke: style.borderTopColor, "stroke-width": border, "stroke-dasharray": dashes };
  const shape =
    height <= border + 1
      ? svg("path", { d: `M${x} ${y}h${width}`, ...outline })
      : svg("rect", { x, y, width, height, rx, fill: style.backgroundColor, ...outline });
  const ramp = rampOf(style.backgroundImage, { x, y, width, height, rx });
  return [
    ...(isPainted ? [shape] : []),
    ...ramp,
    ...[...node.childNodes].flatMap((child) => shapesOf(child, recorders)),
  ];
}

/** @param {View} view */
export async function svgOf(view) {
  for (const plot of view.querySelectorAll(".js-plotly-plot")) {
    const size = { width: plot.clientWidth, height: plot.clientHeight, scale: 2 };
    snapshots.set(plot, await Reflect.get(window, "Plotly").toImage(plot, { format: "png", ...size }));
  }
  const shapes = shapesOf(view, recorded(view));
  const box = view.getBoundingClientRect();
  const [x, y, width, height] = [box.x - MARGIN, box.y - MARGIN, box.width + 2 * MARGIN, box.height + 2 * MARGIN].map(
    Math.round,
  );
  const ground = svg("rect", { x, y, width, height, fill: colour("surface") });
  const picture = svg("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` }, ground, ...shapes);
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** @param {View} view @returns {Promise<Blob>} */
export async function pngOf(view) {
  const image = html("img", { src: URL.createObjectURL(await svgOf(view)) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
