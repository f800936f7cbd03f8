// The cover of an answer in a diagram. A style sheet can write a "?" over HTML, but not over SVG.

import { svg } from "../dom.js";

/** It shows while a question is open. @param {number} x @param {number} y @param {number} radius */
export const queryDisc = (x, y, radius) =>
  svg("g", { class: "query" }, svg("circle", { cx: x, cy: y, r: radius }), svg("text", { x, y }, "?"));
