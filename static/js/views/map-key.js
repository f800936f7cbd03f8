// The key to the weight map that `for` selects: its range, and with `endings` how many fits end where.

import { find, html } from "../dom.js";
import { HEIGHT_SCALE, heightColour } from "../draw/heights.js";
import { fixed, percent, whole } from "../format.js";
import { View } from "./view.js";

/** @import { Heights, WeightMap } from "./weight-map.js" */

class MapKey extends View {
  /** @override */
  update() {
    const map = /** @type {WeightMap} */ (find(this.getAttribute("for") ?? "", this.scene.root));
    const { heights } = map;
    if (!this.changed("heights", heights)) return;
    const [low, high] = [0, 1].map((end) => html("b", {}, fixed(heights?.range?.[end], 6)));
    const ramp = html("i", { style: `background: linear-gradient(90deg, ${HEIGHT_SCALE.map(([, ink]) => ink)})` });
    const endings = this.hasAttribute("endings") && heights ? endingsOf(map, heights) : [];
    this.replaceChildren(html("p", { class: "range" }, low, ramp, high), ...endings);
  }
}

/** @param {WeightMap} map @param {Heights} heights */
function endingsOf(map, { endings = [], done, values }) {
  const rows = endings.map(({ objective, share }) =>
    html(
      "li",
      { style: `--ink-of-height: ${heightColour(map.shade(objective))}; --share: ${share}` },
      html("span", {}, fixed(objective, 6)),
      html("i"),
      html("span", {}, percent(share)),
    ),
  );
  const count = html("p", { class: "count" }, html("b", {}, whole(done)), ` of ${whole(values.length)} fits`);
  return [count, html("ul", {}, ...rows)];
}

customElements.define("sx-map-key", MapKey);
