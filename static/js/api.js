// The REST client. The server stores nothing, so a request that is lost is simply sent again.

import { pause, report, watched } from "./outage.js";

/** @import { Json } from "./types.js" */

/** The server's refusal of some input. */
export class Refusal extends Error {
  /** @param {{loc: (string | number)[], msg: string}[]} detail */
  constructor(detail) {
    const [{ loc, msg }] = detail;
    const field = loc.findLast((key) => typeof key === "string" && /^[a-z_\d]+$/.test(key) && key !== "body");
    const isSentence = msg.endsWith(".");
    super(isSentence || !field ? msg : `${String(field).replaceAll("_", " ")}: ${msg}.`);
    this.field = field;
  }
}

/** In the page's settings, a user's table is only its key in the browser's store. @param {Json} body */
async function serialised(body) {
  const key = body.table ?? body.data?.table;
  if (typeof key !== "string") return JSON.stringify(body);
  const { storedTable } = await import("./tables/store.js");
  const [before, after] = JSON.stringify(body).split(`"table":${JSON.stringify(key)}`);
  return new Blob([before, '"table":', (await storedTable(key)).json, after]);
}

/**
 * @template T @param {string} route @param {Json | Blob} body @param {AbortSignal | undefined} signal
 * @param {(response: Response, sent: number) => Promise<T>} read @returns {Promise<T>}
 */
async function send(route, body, signal, read) {
  const content = body instanceof Blob ? body : await serialised(body);
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: content };
  /** @param {AbortSignal} lost */
  const attempt = async (lost) => {
    const response = await fetch(`/api/v1/${route}`, {
      ...request,
      signal: signal ? AbortSignal.any([signal, lost]) : lost,
    });
    report(response.status <= 500);
    if (response.ok) return read(response, typeof content === "string" ? content.length : content.size);
    if (response.status < 500) throw new Refusal((await response.json()).detail);
    if (response.status === 500) throw new Refusal([{ loc: [], msg: "The server failed on these settings." }]);
    throw new TypeError("The server is busy.");
  };
  for (;;) {
    try {
      return await watched(attempt);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      report(false);
    }
    await pause();
  }
}

/** @param {string} route @param {Json | Blob} body @param {AbortSignal} [signal] @returns {Promise<any>} */
export const post = (route, body, signal) => send(route, body, signal, (response) => response.json());

/** The reply, and the bytes that went each way, added up. @param {string} route @param {Json} body @param {AbortSignal} signal */
export const weighed = (route, body, signal) =>
  send(route, body, signal, async (response, sent) => ({
    bytes: sent + Number(response.headers.get("Content-Length")),
    reply: await response.json(),
  }));

/**
 * Calls `receive` with each line of a study, and returns the last, which has the result.
 * After a lost connection the lines start again from the first.
 * @param {string} route @param {Json} body @param {AbortSignal} signal @param {(line: any) => void} receive
 * @returns {Promise<any>}
 */
export const stream = (route, body, signal, receive) =>
  send(route, body, signal, async (response) => {
    const reader = /** @type {ReadableStream<BufferSource>} */ (response.body)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let rest = "";
    /** @type {any} */
    let last;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      for (last of lines.map((line) => JSON.parse(line))) {
        if (last.detail) throw new Refusal(last.detail);
        receive(last);
      }
    }
    return last;
  });
