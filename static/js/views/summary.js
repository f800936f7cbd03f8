// A run's settings and scores in a few lines, for comparing two runs.

import { html } from "../dom.js";
import { PART_NAMES, percent, short, whole } from "../format.js";
import { View } from "./view.js";

/** @import { Part, Shot } from "../types.js" */

class Summary extends View {
  /** @override */
  needs = { frame: ["losses", "scores"] };

  /** @override @param {Shot} shot */
  draw({ frame, model, method }) {
    const isShown = document.body.classList.contains("comparing");
    if (!this.changed("frame", frame, isShown) || !isShown) return;
    const scores = Object.entries(frame.scores ?? {}).map(([part, { accuracy, rmse }]) => [
      PART_NAMES[/** @type {Part} */ (part)],
      `${accuracy === undefined ? `RMSE ${short(rmse)}` : percent(accuracy)}, loss ${short(frame.losses?.[part], 2)}`,
      part,
    ]);
    const layers = model.hidden?.length
      ? `${model.hidden.join("-")} ${[...new Set([model.activation].flat())].join(", ")}`
      : "none";
    const entries = [
      ...scores,
      model.kind === "mlp" ? ["Hidden", layers] : ["Model", [model.kind, model.kernel].filter(Boolean).join(", ")],
      ["Decay", typeof model.decay === "number" ? short(model.decay) : "–"],
      ["Method", `${method.name}${method.rate ? `, rate ${short(method.rate)}` : ""}`],
      ["Step", whole(frame.step)],
    ];
    const rows = entries.map(([name, text, part]) =>
      html(
        "div",
        { "data-control": part === "test" && part },
        html("dt", {}, name),
        html("dd", { "data-answer": part === "test" }, text),
      ),
    );
    this.replaceChildren(html("dl", {}, ...rows));
  }
}

customElements.define("sx-summary", Summary);
