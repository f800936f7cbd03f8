// Reading and changing nested settings by dotted paths, such as "model.decay".

/** @import { Json } from "./types.js" */

/** @param {unknown} value @returns {value is Json} */
export const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} root @param {string} path */
export const get = (root, path) => path.split(".").reduce((value, key) => value?.[key], root);

/** @param {unknown} a @param {unknown} b @returns {boolean} */
export function same(a, b) {
  if (a === b || (a == null && b == null)) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  return isGroup(a) && isGroup(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** @param {any} group @param {string[]} keys @param {unknown} value @returns {any} */
function withValue(group, [key, ...rest], value) {
  if (key === "__proto__") return group;
  const inList = Array.isArray(group) && Number(key) < group.length;
  const copy = inList ? [...group] : { ...(isGroup(group) ? group : {}) };
  const changed = rest.length ? withValue(group?.[key], rest, value) : value;
  if (changed == null && !inList) Reflect.deleteProperty(copy, key);
  else Reflect.set(copy, key, changed);
  return copy;
}

/**
 * A copy with the values at some paths replaced. Null removes a setting.
 * @template T @param {T} root @param {Json} changes @returns {T}
 */
export const patched = (root, changes) =>
  Object.entries(changes).reduce((result, [path, value]) => withValue(result, path.split("."), value), root);

/** The opposite of `patched`: every path that holds a value. @param {Json} group @returns {Json} */
export const flattened = (group, prefix = "") =>
  Object.assign(
    {},
    ...Object.entries(group).map(([key, value]) =>
      isGroup(value) && Object.keys(value).length ? flattened(value, `${prefix}${key}.`) : { [prefix + key]: value },
    ),
  );
