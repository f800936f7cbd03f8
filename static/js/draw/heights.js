// Colours for heights. They brighten as they rise, so their order survives any colour blindness and either theme.

import { blend } from "../run/timeline.js";

const RAMP = [
  [58, 28, 128],
  [44, 110, 205],
  [30, 178, 160],
  [244, 168, 50],
  [240, 228, 196],
];

/** @param {number} share From 0, the lowest, to 1. @returns {number[]} Red, green and blue. */
export function heightChannels(share) {
  const place = Math.max(0, Math.min(1, share)) * (RAMP.length - 1);
  const below = Math.min(RAMP.length - 2, Math.floor(place));
  return blend(RAMP[below], RAMP[below + 1], place - below).map(Math.round);
}

/** @param {number} share */
export const heightColour = (share) => `rgb(${heightChannels(share).join(", ")})`;

/** The ramp as Plotly takes it. */
export const HEIGHT_SCALE = RAMP.map((_, index) => index / (RAMP.length - 1)).map((at) => [at, heightColour(at)]);
