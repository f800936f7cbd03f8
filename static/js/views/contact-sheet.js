// Every step of a unit's run as a small picture, one column a pass. A click seeks.

import { assign, closest, html, svg } from "../dom.js";
import { Scale } from "../draw/axes.js";
import { cut, inPixels } from "../draw/lines.js";
import { classColour, markerPath } from "../draw/palette.js";
import { axesOf } from "../run/pictures.js";
import { View } from "./view.js";

/** @import { Frame, Json, Points, Shot } from "../types.js" */

const SIDE = 60;
/** Longer runs are shown a page at a time. */
const PAGE = 40;

/** @param {Frame} frame @param {Points} points @param {Json} view */
function thumbnail({ lines, case: presented, step }, points, view) {
  const [across, up] = axesOf(points, view);
  const [x, y] = [new Scale(across.min, across.max, 0, SIDE), new Scale(up.min, up.max, SIDE, 0)];
  const { firing, ends } = cut(lines ? inPixels(lines[0], x, y) : [0, 0, 0], {
    left: 0,
    top: 0,
    width: SIDE,
    height: SIDE,
  });
  const place = (/** @type {number} */ row) => `translate(${x.pixel(points.x[row][0])} ${y.pixel(points.x[row][1])})`;
  const markers = (points.labels ?? []).map((label, row) =>
    svg("path", {
      d: markerPath(label ?? 0),
      fill: `var(--${classColour(label ?? 0)})`,
      transform: `${place(row)} scale(3.6)`,
    }),
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" },
    svg("polygon", { points: firing.join(" "), class: "firing" }),
    svg("polyline", { points: ends.join(" ") }),
    ...markers,
    svg("circle", { r: 8, transform: place(presented?.row ?? 0) }),
  );
  const moved = !!presented?.factor;
  return html(
    "button",
    { "data-step": step, class: moved && "changes", "aria-label": `Step ${step}${moved ? ", the line moves" : ""}` },
    picture,
  );
}

class ContactSheet extends View {
  /** @override */
  build() {
    this.addEventListener("click", (event) => {
      const step = closest(event, "[data-step]")?.dataset.step;
      if (step) this.scene.player.seek(Number(step));
    });
  }

  /** @override @param {Shot} shot */
  draw({ timeline, frame, points }) {
    const first = 1 + PAGE * Math.floor(Math.max(0, timeline.indexAt(frame.step) - 1) / PAGE);
    const frames = timeline.frames.slice(first, first + PAGE);
    if (this.changed("page", timeline, first, frames.length)) {
      this.replaceChildren(
        ...frames.flatMap((each, index) => [
          ...(index % 4 ? [] : [html("span", {}, String((each.case?.pass_index ?? 0) + 1))]),
          thumbnail(each, points, this.scene.view),
        ]),
      );
    }
    if (!this.changed("step", frame, frames.length)) return;
    for (const button of this.querySelectorAll("button")) {
      const step = Number(button.dataset.step);
      assign(button, { "aria-current": step === frame.step && "step", "data-ahead": step > frame.step });
    }
  }
}

customElements.define("sx-contact-sheet", ContactSheet);
