// What the link to the server can carry, and how much detail moving pictures get as a result.

/** A student's share of a room's Wi-Fi, in bytes a second, both ways together. */
const STUDENT_SHARE = 70_000;
/** A link faster than this needs no thrift. */
const AMPLE = 600_000;
/** The rest of the allowance is for the frames of training. */
const PICTURES_SHARE = 0.72;
/** A smaller reply arrives all at once, and says nothing about speed. */
const TELLING_BYTES = 10_000;
/** A shorter delay may be only a busy processor. */
const TELLING_MILLISECONDS = 150;

/** Pictures a second; points an axis in the plane and in a unit's map; and shades, since fewer compress better. */
const DETAILS = [
  { rate: 60, points: 84, unitPoints: 24, shades: 256 },
  { rate: 40, points: 84, unitPoints: 24, shades: 256 },
  { rate: 30, points: 64, unitPoints: 18, shades: 256 },
  { rate: 20, points: 56, unitPoints: 14, shades: 52 },
  { rate: 14, points: 52, unitPoints: 12, shades: 24 },
  { rate: 11.5, points: 48, unitPoints: 11, shades: 24 },
  { rate: 11.5, points: 40, unitPoints: 9, shades: 18 },
  { rate: 11.5, points: 30, unitPoints: 7, shades: 18 },
  { rate: 5, points: 30, unitPoints: 7, shades: 18 },
  { rate: 2, points: 30, unitPoints: 7, shades: 18 },
];
/** A second, over all the runs of a scene. */
const MOST_PICTURES = 100;
const STUDENT_START = 6;
/** Only lateness takes a page below ten pictures a second. */
const LAST_FLUENT = DETAILS.findLastIndex(({ rate }) => rate >= 10);

const isStudent = document.documentElement.dataset.seat === "student";
let level = isStudent ? STUDENT_START : 0;
let easyBatches = 0;
/** Bytes a second, of the last few large replies. @type {number[]} */
let speeds = [];

new PerformanceObserver((list) => {
  for (const { encodedBodySize, responseStart, responseEnd, name } of /** @type {PerformanceResourceTiming[]} */ (
    list.getEntries()
  )) {
    // A study's lines come at the pace of its work.
    if (encodedBodySize < TELLING_BYTES || name.includes("/studies/")) continue;
    const speed = (1000 * encodedBodySize) / (responseEnd - responseStart);
    if (speed >= AMPLE || responseEnd - responseStart > TELLING_MILLISECONDS) speeds = [...speeds.slice(-2), speed];
  }
}).observe({ type: "resource", buffered: true });

export const connection = {
  /** Bytes a second that this page may use. The fastest recent reply counts, so that one hiccup changes nothing. */
  get allowance() {
    const speed = speeds.length > 1 ? Math.max(...speeds) : Infinity;
    return Math.min(isStudent ? STUDENT_SHARE : Infinity, speed < AMPLE ? 0.7 * speed : Infinity);
  },

  get isThin() {
    return this.allowance < Infinity;
  },

  get detail() {
    return DETAILS[level];
  },

  /** Pictures a second for each of so many runs. @param {number} runs */
  rateFor(runs) {
    return Math.min(this.detail.rate, MOST_PICTURES / runs);
  },

  /**
   * Learns from a batch of moving pictures.
   * @param {number} lasts Seconds of playing that it holds. @param {number} took Seconds. @param {number} bytes
   */
  judge(lasts, took, bytes) {
    const [lateness, weight] = [took / lasts, bytes / lasts / (PICTURES_SHARE * this.allowance)];
    easyBatches = lateness < 0.4 && weight < 0.6 ? easyBatches + 1 : 0;
    if (lateness > 0.9) level = Math.min(DETAILS.length - 1, level + Math.ceil(Math.log2(lateness / 0.6)));
    else if (weight > 1 && level < LAST_FLUENT) level += 1;
    else if (easyBatches >= 3 || (easyBatches && lateness < (level > LAST_FLUENT ? 0.3 : 0.2) && weight < 0.4)) {
      [level, easyBatches] = [Math.max(0, level - 1), 0];
    }
  },
};
