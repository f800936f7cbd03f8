// A stretch of a series on a canvas, with years along the bottom where they are known.

import { Panel } from "./panel.js";

/** @import { Json, Pair } from "../types.js" */
/** @import { Stroke } from "./panel.js" */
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

export class SeriesPanel extends Panel {
  #timeOf;

  /**
   * @param {Surface} surface @param {Json} data @param {Pair} places @param {Pair} range
   * @param {boolean} ticksAcross Without them, the caller numbers the elements.
   */
  constructor(surface, data, [first, last], [min, max], ticksAcross = true) {
    const calendar = CALENDARS[data.name];
    const hasYears = ticksAcross && calendar;
    const timeOf = (/** @type {number} */ place) => (hasYears ? calendar.year + place / 12 : place + 1);
    const across = { name: hasYears ? "year" : "element", min: timeOf(first), max: timeOf(last), whole: true };
    super(surface, across, { name: calendar?.unit ?? data.inputs?.[0] ?? "", min, max }, { ticksAcross });
    this.#timeOf = timeOf;
  }

  /** The pixel of a place in the series. @param {number} place */
  at(place) {
    return this.x.pixel(this.#timeOf(place));
  }

  /** @param {(number | null)[]} values @param {(index: number) => number} placeOf @param {Stroke} style */
  series(values, placeOf, ...style) {
    const times = values.map((_, index) => this.#timeOf(placeOf(index)));
    this.line(times, values, ...style);
  }

  /** Shades the places from `first` to `last`, and names them if there is room. @param {Pair} span @param {string} name @param {string} ink */
  band([first, last], name, ink, opacity = 0.08) {
    const { surface, box } = this;
    const left = Math.max(box.left, this.at(first - 0.5));
    const width = Math.min(box.left + box.width, this.at(last + 0.5)) - left;
    if (width <= 0) return;
    surface.rectangle({ ...box, left, width });
    surface.fill(ink, opacity);
    if (surface.pen.measureText(name).width < width) {
      surface.label(name, left + width / 2, box.top + 0.9 * surface.em, { ink });
    }
  }
}
