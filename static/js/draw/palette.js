// The stylesheet's colours, for canvases, and each class's marker.

import { html, svg } from "../dom.js";

const CLASS_COLOURS = 12;

/** @type {Map<string, string>} */
const resolved = new Map();
addEventListener("look", () => resolved.clear());
/** It stays on the page, since adding or removing an element would restyle much else. */
const probe = document.body.appendChild(html("i", { hidden: true }));

/** @param {string} name A custom property, without its dashes. */
export function colour(name) {
  if (!resolved.has(name)) {
    probe.style.color = `var(--${name})`;
    resolved.set(name, getComputedStyle(probe).color);
  }
  return resolved.get(name) ?? "";
}

/** @param {string} name */
export const channels = (name) => (colour(name).match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);

/** @param {number} label */
export const classColour = (label) => `class-${label % CLASS_COLOURS}`;

/** @param {number[]} radii One for each corner. @param {number} turn */
function polygon(radii, turn = 0) {
  const corners = radii.map((radius, index) => {
    const angle = 2 * Math.PI * (index / radii.length + turn);
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** @param {number} count @param {number[]} radii */
const repeated = (count, ...radii) => Array.from({ length: count }, () => radii).flat();

/** Thirteen shapes against twelve colours, so that no two of the first 156 classes look alike. */
const MARKERS = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0Z",
  polygon(repeated(3, 1.35)),
  polygon(repeated(4, 1.25), 1 / 8),
  polygon(repeated(4, 1.3)),
  polygon(repeated(3, 1.35), 1 / 2),
  polygon(repeated(5, 1.45, 0.65)),
  polygon(repeated(4, 1.3, 1.3, 0.6), -1 / 24),
  polygon(repeated(4, 1.3, 1.3, 0.6), 1 / 12),
  polygon(repeated(3, 1.35), 1 / 4),
  polygon(repeated(5, 1.15)),
  polygon(repeated(3, 1.35), 3 / 4),
  "M-1-1H1L-1 1H1Z",
  polygon(repeated(4, 1.5, 0.55)),
];

/** An SVG path about one unit in radius. @param {number} label */
export const markerPath = (label) => MARKERS[label % MARKERS.length];

/** A class's marker, to stand beside its name. @param {number} label */
export const markerIcon = (label) =>
  svg(
    "svg",
    { class: "marker", viewBox: "-1.6 -1.6 3.2 3.2", "aria-hidden": "true" },
    svg("path", { d: markerPath(label), fill: `var(--${classColour(label)})` }),
  );

/** The opacity of a class's colour over a region that has no shades. */
export const TINT = 0.22;
