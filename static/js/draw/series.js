// A stretch of a series on a canvas, with years along the bottom where they are known.

import { drawAxes, Scale } from "./axes.js";

/** @import { Json, Pair } from "../types.js" */
/** @import { Surface } from "./surface.js" */

/** The built-in series are monthly. @type {Record<string, {year: number, unit: string}>} */
const CALENDARS = {
  co2: { year: 1959, unit: "CO₂, parts per million" },
  sunspots: { year: 1749, unit: "sunspot number" },
};

/** A range that holds the values with a margin. @param {(number | null)[]} values @returns {Pair} */
export function rangeOf(values, margin = 0.08) {
  const known = values.filter((value) => value !== null);
  const low = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
  const high = known.reduce((a, b) => Math.max(a, b), low);
  const room = margin * (high - low || Math.abs(high) || 1);
  return [low - room, high + room];
}

export class SeriesChart {
  /** Draws the axes. @param {Surface} surface @param {Json} data @param {Pair} places @param {Pair} range */
  constructor(surface, data, [first, last], range, { inYears = true } = {}) {
    const { em, width, height } = surface;
    const calendar = CALENDARS[data.name];
    const hasYears = inYears && calendar;
    const timeOf = (/** @type {number} */ place) => (hasYears ? calendar.year + place / 12 : place + 1);
    const box = { left: 4.2 * em, top: 0.3 * em, width: width - 4.6 * em, height: height - 3.1 * em };
    const time = new Scale(timeOf(first), timeOf(last), box.left, box.left + box.width);
    this.surface = surface;
    this.box = box;
    this.x = (/** @type {number} */ place) => time.pixel(timeOf(place));
    this.y = new Scale(...range, box.top + box.height, box.top);
    drawAxes(surface, box, inYears ? time : null, this.y, { wholeX: true });
    surface.label(hasYears ? "year" : "element", box.left + box.width / 2, height - 0.6 * em);
    surface.label(calendar?.unit ?? data.inputs?.[0] ?? "", 0.7 * em, box.top + box.height / 2, { upright: true });
  }

  /**
   * A gap in the values is a gap in the line.
   * @param {(number | null)[]} values @param {(index: number) => number} placeOf
   * @param {Parameters<Surface["stroke"]>} style
   */
  line(values, placeOf, ...style) {
    const { surface, box } = this;
    surface.within(box, () => {
      surface.pen.beginPath();
      for (const [index, value] of values.entries()) {
        if (value === null) continue;
        const up = Math.min(Math.max(this.y.pixel(value), -1e4), 1e4);
        surface.pen[values[index - 1] == null ? "moveTo" : "lineTo"](this.x(placeOf(index)), up);
      }
      surface.stroke(...style);
    });
  }

  /** Shades the places from `first` to `last`, and names them if there is room. @param {Pair} span @param {string} name @param {string} ink */
  band([first, last], name, ink, opacity = 0.08) {
    const { surface, box } = this;
    const left = Math.max(box.left, this.x(first - 0.5));
    const width = Math.min(box.left + box.width, this.x(last + 0.5)) - left;
    if (width <= 0) return;
    surface.rectangle({ ...box, left, width });
    surface.fill(ink, opacity);
    if (surface.pen.measureText(name).width < width) {
      surface.label(name, left + width / 2, box.top + 0.9 * surface.em, { ink });
    }
  }
}
