// The run so far, as R's nnet prints it. nnet counts the start as iteration 1, and reports every tenth.

import { write } from "../dom.js";
import { fixed } from "../format.js";
import { View } from "./view.js";

/** @import { Frame, Shot } from "../types.js" */

/** @param {Frame} frame */
const valueAt = ({ losses }) => `value ${fixed(losses?.objective, 6)}`;

class NnetLog extends View {
  /** @override */
  needs = { frame: ["losses"], everyStep: true };

  /** @override @param {Shot} shot */
  draw({ timeline, frame }) {
    const isOver = timeline.ended && frame.step === timeline.head;
    if (!this.changed("frame", frame, isOver)) return;
    const frames = timeline.framesUpTo(frame.step);
    const reports = frames
      .filter(({ step }) => step % 10 === 9)
      .map((each) => `iter ${String(each.step + 1).padStart(3)} ${valueAt(each)}`);
    const ending = timeline.status === "limit" ? `stopped after ${frame.step + 1} iterations` : timeline.status;
    const lines = [`# weights: ${frame.weights.length}`, `initial  ${valueAt(frames[0])}`, ...reports];
    write(this, [...lines, ...(isOver ? [`final    ${valueAt(frame)}`, ending] : [])].join("\n"));
    this.scrollTop = this.scrollHeight;
  }
}

customElements.define("sx-nnet-log", NnetLog);
