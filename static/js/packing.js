// Arrays as base64, the form in which the API and links carry them.

/** @param {string} base64 @returns {Uint8Array} */
export function bytesOf(base64) {
  // Recent browsers do this themselves, many times faster.
  if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Numbers in the API's packed form, which at 64 bits is exact and half as long. @param {number[]} numbers */
export function pack(numbers, bits = 64) {
  const bytes = new Uint8Array((bits === 64 ? new Float64Array(numbers) : new Float32Array(numbers)).buffer);
  if ("toBase64" in bytes) return /** @type {() => string} */ (bytes.toBase64).call(bytes);
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode.apply(null, /** @type {any} */ (bytes.subarray(start, start + 8192)));
  }
  return btoa(text);
}

/** @param {string} base64 */
export const unpack = (base64) => [...new Float64Array(bytesOf(base64).buffer)];
