// Numbers as people read them: a real minus sign, no negative zero, and a dash for what is undefined.

const UNDEFINED = "–";

/** @param {string} text */
const signed = (text) => text.replace(/^-(?=[0.]*$)/, "").replaceAll("-", "−");

/** @param {number} value */
const scientific = (value) => signed(value.toExponential(1).replace(".0e", "e").replace("+", ""));

/** @param {number | null | undefined} value @param {number} digits */
export function fixed(value, digits = 2) {
  if (value == null || !Number.isFinite(value)) return UNDEFINED;
  return Math.abs(value) >= 1e5 ? scientific(value) : signed(value.toFixed(digits));
}

/** Up to `digits` significant digits. @param {number | null | undefined} value */
export function short(value, digits = 3) {
  if (value == null || !Number.isFinite(value)) return UNDEFINED;
  const size = Math.abs(value);
  if (size >= 1e6 || (size > 0 && size < 0.9999e-4)) return scientific(value);
  return signed(String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits))));
}

/** @param {number | null | undefined} share */
export const percent = (share) => (share == null ? UNDEFINED : `${Number((100 * share).toFixed(1))}%`);

/** Intl would cost every page a hundredth of a second to load its tables. @param {number} count */
export const whole = (count) => signed(String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ","));

/** x1^2 becomes x₁². Other names are left alone. @param {string} name */
export function symbol(name) {
  if (!/^(sin\()?x\d/.test(name)) return name;
  const lower = (/** @type {string} */ digits) => [...digits].map((digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]).join("");
  return name
    .replace(/x(\d+)/g, (_, digits) => `x${lower(digits)}`)
    .replace("^2", "²")
    .replace("*", "")
    .replace(/^sin\((.*)\)$/, "sin $1");
}

export const PART_NAMES = { train: "Training", validation: "Validation", test: "Test" };
