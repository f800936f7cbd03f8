// Noticing that the server is out of reach, saying so, and waiting for it.

/** On average: a class that all tried again together would fill the queue again. */
const RETRY_MILLISECONDS = 700;
/** Wi-Fi that drops refuses nothing: requests just hang. After this much silence, the page asks if anyone is there. */
const SILENCE_MILLISECONDS = 4000;

let heardAt = 0;
let waiting = 0;
/** Aborted when the server is back, for the requests that have hung since it went. */
let epoch = new AbortController();
let isWatching = false;

/** @param {boolean} answered */
export function report(answered) {
  if (answered) heardAt = performance.now();
  document.documentElement.classList.toggle("offline", !answered);
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((woken) => setTimeout(woken, milliseconds));

export const pause = () => sleep((0.5 + Math.random()) * RETRY_MILLISECONDS);

/** Resolves once the server answers, and says whether it had to wait. Wanted before whatever cannot be tried twice: a new page, or a module. */
export async function connected() {
  for (let waited = false; ; waited = true) {
    const signal = AbortSignal.timeout(SILENCE_MILLISECONDS);
    const answered = await fetch("/api/v1/health", { signal }).then(
      ({ ok }) => ok,
      () => false,
    );
    report(answered);
    if (answered) return waited;
    await pause();
  }
}

async function watch() {
  isWatching = true;
  do {
    await sleep(SILENCE_MILLISECONDS);
    if (waiting && performance.now() - heardAt >= SILENCE_MILLISECONDS && (await connected())) {
      epoch.abort(new TypeError("The connection was lost."));
      epoch = new AbortController();
    }
  } while (waiting);
  isWatching = false;
}

/**
 * Runs a request, which fails with a TypeError, as fetch does, if it hangs through an outage.
 * @template T @param {(lost: AbortSignal) => Promise<T>} request
 */
export async function watched(request) {
  waiting++;
  if (!isWatching) watch();
  try {
    return await request(epoch.signal);
  } finally {
    waiting--;
  }
}
