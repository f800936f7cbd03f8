// The arithmetic of one stage, written out. Every number comes from a reply of /explain.

import { html } from "../dom.js";
import { fixed, short, symbol } from "../format.js";
import { sourceNames, unitNames } from "../run/stages.js";

/** @import { Json } from "../types.js" */
/** @import { Stage } from "../run/stages.js" */

/** Exactly so many significant digits, as R prints them. @param {number} value @param {number} digits */
export function precise(value, digits) {
  const text = value && Math.abs(value) < 1e-4 ? value.toExponential(digits - 1) : value.toPrecision(digits);
  return (value === 0 || value === 1 ? String(value) : text).replaceAll("-", "−");
}

/** @param {number} value */
const factor = (value, digits = 3) => fixed(value, digits).replace(/^−.*/, "($&)");

/** @param {string} title @param {(Node | string)[]} content */
const section = (title, ...content) => html("section", {}, html("h2", {}, title), ...content);

/** Three aligned lines. A cell is an operator, or a symbol with its number. The blame is an answer, since it is worked out beside its use. @param {string} subject @param {(string | string[])[]} cells @param {string} result */
function formula(subject, cells, result) {
  const line = (/** @type {number} */ which) => [
    html("span", { class: "subject" }, which ? "=" : `${subject} =`),
    ...cells.map((cell) =>
      typeof cell === "string"
        ? html("span", {}, cell)
        : html("span", { "data-answer": !!which && cell[0] === "blame" }, cell[which]),
    ),
  ];
  const answer = [html("span", { class: "subject" }, "="), html("b", { class: "answer", "data-answer": true }, result)];
  return html("div", { class: "sum", style: `--cells: ${cells.length + 1}` }, ...line(0), ...line(1), ...answer);
}

/** @param {string[]} heads @param {[string, string[]][]} rows @param {number} given How many rows are not answers. */
function ledger(heads, rows, given = rows.length) {
  const head = html("tr", {}, html("td"), ...heads.map((text) => html("th", { scope: "col" }, symbol(text))));
  const body = rows.map(([name, cells], place) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((text) => html("td", { "data-answer": place >= given }, text)),
    ),
  );
  return html("table", {}, head, ...body);
}

/** @param {string[][]} terms */
const added = (terms) => terms.flatMap((term, index) => (index ? ["+", term] : [term]));

/** @param {number[]} values @param {number} digits */
const written = (values, digits) => values.map((value) => fixed(value, digits));

/** @param {Json} told */
function theCase(told) {
  const inputs = ledger(told.feature_names, [["input", told.features.map((/** @type {number} */ x) => short(x))]]);
  const targets = ledger(unitNames(told, told.layers.length - 1), [["target t", written(told.targets, 0)]]);
  return [section(`Case ${told.row + 1}`, inputs), section(`Its class is ${told.true_label}`, targets)];
}

/** @param {Json} told @param {number} layer @param {number} unit @param {number} digits */
function forward(told, layer, unit, digits) {
  const { sources, weights, products, net, output, function: squash } = told.layers[layer];
  const name = unitNames(told, layer)[unit];
  const table = ledger(sourceNames(told, layer), [
    ["input", sources.map((/** @type {number} */ x) => short(x))],
    ["× weight", written(weights[unit], 3)],
    ["= product", written(products[unit], 3)],
  ]);
  const lines = [
    html("p", {}, "a = ", html("b", { class: "net", "data-answer": true }, precise(net[unit], digits))),
    html(
      "p",
      {},
      `${name} = ${squash}(a) = `,
      html("b", { class: "answer", "data-answer": true }, precise(output[unit], digits)),
    ),
  ];
  return [section(`Into ${name}`, table), section("Add up, then squash", ...lines)];
}

/** @param {Json} told */
function squaredError(told) {
  const last = told.layers.length - 1;
  const terms = unitNames(told, last).map((name, unit) => [
    `(${name} − t${name.slice(1)})²`,
    `(${fixed(told.layers[last].output[unit], 3)} − ${short(told.targets[unit])})²`,
  ]);
  return formula("E", added(terms), fixed(told.loss, 4));
}

/** @param {Json} told @param {number} layer @param {number} unit */
function delta(told, layer, unit) {
  const { output, blame, slope, delta: deltas } = told.layers[layer];
  const [name, above] = [unitNames(told, layer)[unit], told.layers[layer + 1]];
  const y = fixed(output[unit], 3);
  const cells = above
    ? added(
        unitNames(told, layer + 1).map((target, k) => [
          `w · δ of ${target}`,
          `${factor(above.weights[k][1 + unit])} · ${factor(above.delta[k], 4)}`,
        ]),
      )
    : [[`2 (${name} − t)`, `2 (${y} − ${short(told.targets[unit])})`]];
  const product = [["blame", factor(blame[unit], 4)], "·", ["slope", factor(slope[unit], 4)]];
  return [
    section(`The blame on ${name}`, formula(`∂E/∂${name}`, cells, fixed(blame[unit], 4))),
    section("Its delta", formula("δ", product, fixed(deltas[unit], 4))),
  ];
}

/** @param {Json} told @param {number} layer */
function update(told, layer) {
  const { weights, gradient } = told.layers[layer];
  const first = told.layers.slice(0, layer).flatMap((/** @type {Json} */ each) => each.weights.flat()).length;
  return unitNames(told, layer).map((name, unit) => {
    const start = first + unit * weights[unit].length;
    const own = (/** @type {number[]} */ all) => written(all.slice(start, start + weights[unit].length), 4);
    const table = ledger(
      sourceNames(told, layer),
      [
        ["δ · input", written(gradient[unit], 4)],
        ["change", own(told.update.changes)],
        ["new w", own(told.update.weights)],
      ],
      1,
    );
    return section(`Weights into ${name}`, table);
  });
}

/** One weight's chain rule, its sum over the cases, and the check. @param {Json} told */
function derivative(told) {
  const { layer, unit, source, rows, shares, total, above, below, nudge, finite_difference } = told.derivative;
  const { blame, slope, sources, gradient } = told.layers[layer];
  const [from, name] = [symbol(sourceNames(told, layer)[source]), unitNames(told, layer)[unit]];
  const factors = [
    [`∂E/∂${name}`, factor(blame[unit], 4)],
    "·",
    [`∂${name}/∂a`, factor(slope[unit])],
    "·",
    ["∂a/∂w", factor(sources[source])],
  ];
  const cases = rows.map((/** @type {number} */ row, /** @type {number} */ place) =>
    html(row === told.row ? "mark" : "span", {}, `${place ? "+ " : ""}${factor(shares[place], 4)}`),
  );
  const answer = (/** @type {number} */ value) =>
    html("p", {}, "= ", html("b", { class: "answer", "data-answer": true }, fixed(value, 6)));
  const ends = html("p", {}, `(${fixed(above, 7)} − ${fixed(below, 7)})`, html("br"), `/ (2 · ${short(nudge)})`);
  return [
    section(`${from} → ${name}, on case ${told.row + 1}`, formula("∂E/∂w", factors, fixed(gradient[unit][source], 4))),
    section(`Over all ${rows.length} cases`, html("p", { class: "shares" }, ...cases), answer(total)),
    section("Check: E at w ± ε", ends, answer(finite_difference)),
  ];
}

/** @param {Json} told @param {Stage} stage @param {number} digits @param {number} [earlierLoss] From before the update. */
export function working(told, { kind, layer = 0, unit = 0 }, digits, earlierLoss) {
  if (told.derivative) return derivative(told);
  if (kind === "case") return theCase(told);
  if (kind === "forward") return forward(told, layer, unit, digits);
  if (kind === "delta") return delta(told, layer, unit);
  if (kind === "update") return update(told, layer);
  if (kind === "error") return [section("The error of this case", squaredError(told))];
  const before = html("p", {}, "E = ", html("b", {}, fixed(earlierLoss, 4)));
  return [section("Before the update", before), section("After it", squaredError(told))];
}
