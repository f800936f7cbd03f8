// One scene at work: its settings, the runs that they describe, the player, and the views that draw them.

import { assign, findAll } from "../dom.js";
import { flattened, get, patched, same } from "../paths.js";
import { axesOf, Pictures } from "../run/pictures.js";
import { Player } from "../run/player.js";
import { sources } from "../run/timeline.js";
import "../run/training.js";
import { View } from "../views/view.js";
import { Turns } from "./turns.js";

/** @import { Focus, Json, SceneSpec, Settings, Shot } from "../types.js" */
/** @import { Source, Timeline } from "../run/timeline.js" */

/** @typedef {{step: number, play?: number, patience?: number, exact?: boolean}} Arrival
 * Where to open, and how far to play from there. Unless it is `exact`, the nearest step in a sparse history will do. */

/** A new run is kept off screen for this long while it trains to the step that it should open at. */
const PATIENCE_MILLISECONDS = 450;

/** One object, so that views do not take it for a change. @type {Json} */
const PLAIN_VIEW = {};
const RESAMPLED = { seed: null, size: null, noise: null, split: null };

/** Sends "change" when new settings are on screen, and "draw" after each frame. */
export class Scene extends EventTarget {
  /** @type {Map<string, Pictures>} */
  runs = new Map();
  /** What was clicked, and over that what is under the pointer. @type {Focus} */
  picked = {};
  /** @type {Focus} */
  pointed = {};
  error = "";
  /** Whether the first settings have loaded. */
  ready = false;
  /** @type {Arrival | null} */
  #queued = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  closed = false;
  /** Whether the settings are coming from the address, which must then be left alone. */
  restoring = false;
  #frameRequest = 0;
  #lastTick = 0;
  #turns = new Turns();

  /** @param {HTMLElement} root @param {SceneSpec} spec */
  constructor(root, spec) {
    super();
    this.root = root;
    this.spec = spec;
    /** On screen. */
    this.settings = spec.preset;
    /** Asked for: ahead of `settings` while they load. */
    this.wanted = spec.preset;
    this.player = new Player(spec.pace, () => this.redraw());
    // A part marked `data-own-scene` is drawn by another scene.
    const isOurs = (/** @type {Element} */ element) => (element.closest("[data-own-scene]") ?? root) === root;
    this.views = findAll("*", root)
      .filter((element) => element instanceof View)
      .filter(isOurs);
    for (const view of this.views) view.attach(this);
    // Text on a canvas needs the page's styles up to date, so canvases are drawn before others change the page.
    const isDrawn = (/** @type {View} */ view) => Number(!!view.querySelector("canvas"));
    this.views.sort((a, b) => isDrawn(b) - isDrawn(a));
  }

  get focus() {
    return { ...this.picked, ...this.pointed };
  }

  get view() {
    return this.settings.view ?? PLAIN_VIEW;
  }

  get busy() {
    return this.#loading !== null;
  }

  /** @param {Focus} focus */
  point(focus) {
    if (same(focus, this.pointed)) return;
    this.pointed = focus;
    this.redraw();
  }

  /** Picking the same thing again lets go of it. @param {Focus} focus */
  pick(focus) {
    this.picked = same(focus, this.picked) ? {} : focus;
    this.redraw();
  }

  /** @param {Json} changes An edit, by path. */
  change(changes) {
    return this.load(patched(this.wanted, changes));
  }

  /** The newest settings win. If the server refuses them, the old ones stay. @param {Settings} settings @param {Arrival} [arrival] */
  load(settings, arrival) {
    this.wanted = settings;
    this.#queued = arrival ?? this.#queued ?? this.#carriedOver(settings);
    this.#loading ??= this.#loadQueued();
    this.redraw();
    return this.#loading;
  }

  close() {
    this.closed = true;
    for (const { timeline } of this.runs.values()) timeline.close();
    for (const view of this.views) view.detach();
  }

  /** @param {string} [name] @returns {Shot} */
  shot(name) {
    const pictures = this.runs.get(name ?? "") ?? [...this.runs.values()][0];
    const { timeline } = pictures;
    const { step, drawnAt } = this.player;
    const frame = timeline.frameAt(step);
    const { points } = timeline;
    const picture = pictures.at(Math.min(drawnAt, timeline.head));
    return { timeline, points, frame, picture, ...timeline.settingsAt(frame.step), ...timeline.around(drawnAt) };
  }

  redraw() {
    this.#frameRequest ||= requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {Error} [error] */
  report = (error) => {
    if (error && error.name !== "AbortError") this.error = error.message;
    this.redraw();
  };

  /** A finished run is replaced by a finished run, and one that is playing starts again. @param {Settings} settings @returns {Arrival} */
  #carriedOver(settings) {
    const { player } = this;
    if (!this.runs.size) return { step: 0 };
    const restarts = !same(runsOf(settings), runsOf(this.settings));
    if (player.mode === "play") return { step: restarts ? (settings.from ?? 0) : player.step, play: player.goal };
    if (player.mode === "jump") return { step: player.goal };
    return { step: player.atEnd && player.step > 0 && !player.lead.isShort ? Infinity : player.step };
  }

  async #loadQueued() {
    while (this.#queued && !this.closed) {
      const [settings, arrival] = [this.wanted, this.#queued];
      this.#queued = null;
      const runs = await this.#open(settings, arrival);
      if (runs) this.#show(settings, runs, arrival);
      else if (!this.#queued) this.wanted = this.settings;
    }
    this.#loading = null;
    this.redraw();
    // The time until the next frame would be idle, so the drawing is done now.
    if (this.ready && !this.closed) for (const view of this.views) view.update();
  }

  /** @param {Settings} settings @param {Arrival} arrival */
  async #open(settings, { step, exact, patience = PATIENCE_MILLISECONDS }) {
    const source = /** @type {Source | undefined} */ (sources.get(this.spec.source));
    /** @type {Timeline[]} */
    const fresh = [];
    /** @param {[string, Settings]} entry @returns {Promise<[string, Pictures]>} */
    const openRun = async ([name, run]) => {
      const old = this.runs.get(name);
      let timeline = old?.timeline;
      const lacksStep = exact && timeline && step < timeline.head && timeline.frameAt(step).step > step;
      if (!timeline || lacksStep || !same(timeline.run, run)) {
        // A unit is drawn from its line, which is light enough to come with every frame.
        const include = [...this.#needed("frame"), ...(run.model.kind === "unit" ? ["lines"] : [])];
        timeline = new /** @type {Source} */ (source)(run, include, this.report);
        timeline.landmarks = this.spec.beats.map(({ to }) => to).filter((to) => typeof to === "number");
        timeline.isDense = this.views.some(({ needs }) => needs.everyStep);
        timeline.hasPoints &&= !this.views.some(({ needs }) => needs.ownCases);
        // Only these settings are sure to suit the old picture's request, and to open on their first frame.
        const isAlike = same(settings.view ?? {}, this.view) && hasSameInputs(run.data, old?.timeline.run.data);
        if (old && isAlike && step === (run.from ?? 0)) timeline.preview = old.preview;
        fresh.push(timeline);
        await timeline.open(old?.timeline);
      }
      const deadline = performance.now() + patience;
      const late = new Promise((resolve) => setTimeout(resolve, patience));
      await Promise.race([timeline.reach(step, () => performance.now() < deadline), late]);
      const wish = this.#wish(timeline, settings.view ?? {});
      const isAsBefore = same({ ...old?.wish, side: 0 }, { ...wish, side: 0 });
      if (old?.timeline === timeline && isAsBefore) return [name, old];
      const pictures = new Pictures(timeline, wish);
      await pictures.open(step, isAsBefore && !!timeline.preview && step === (run.from ?? 0));
      return [name, pictures];
    };
    try {
      const runs = new Map(source ? await Promise.all(Object.entries(runsOf(settings)).map(openRun)) : []);
      if (!this.closed) return runs;
    } catch (error) {
      this.report(/** @type {Error} */ (error));
    }
    for (const timeline of fresh) timeline.close();
    return null;
  }

  /** @param {Settings} settings @param {Map<string, Pictures>} runs @param {Arrival} arrival */
  #show(settings, runs, { step, play }) {
    const timelines = [...runs.values()].map(({ timeline }) => timeline);
    for (const old of this.player.timelines) if (!timelines.includes(old)) old.close();
    if (["data", "model.kind", "model.hidden"].some((path) => !same(get(settings, path), get(this.settings, path)))) {
      [this.picked, this.pointed] = [{}, {}];
    }
    Object.assign(this, { settings, runs, error: "", ready: true });
    this.player.timelines = timelines;
    if (runs.size) this.player.seek(step);
    if (runs.size && play !== undefined && !this.player.atEnd) this.player.play(play);
    this.dispatchEvent(new Event("change"));
    this.redraw();
  }

  /** @param {"frame" | "picture"} kind */
  #needed(kind) {
    return [...new Set(this.views.flatMap((view) => view.needs[kind] ?? []))];
  }

  /** @param {Timeline} timeline @param {Json} view */
  #wish(timeline, view) {
    const side = Math.max(0, ...this.views.map((each) => each.gridSide(timeline)));
    const grid = side ? { axes: axesOf(timeline.points, view), at: view.at, unit: view.unit } : null;
    return { include: this.#needed("picture").filter((extra) => grid || extra !== "units"), grid, side };
  }

  /** @param {number} now */
  #tick(now) {
    this.#frameRequest = 0;
    if (this.closed) return;
    const { player } = this;
    if (this.runs.size) player.advance(this.#lastTick ? Math.min(0.1, (now - this.#lastTick) / 1000) : 1 / 60);
    if (this.ready) for (const view of this.#turns.due(this.views, player, now)) view.update();
    // What a view has just asked for is wanted on screen now, so it goes to the server first.
    const isWaiting = this.busy || (player.mode === "rest" && this.views.some(({ ariaBusy }) => ariaBusy === "true"));
    for (const pictures of this.runs.values()) {
      pictures.keepUp(player);
      if (player.mode !== "jump" && !isWaiting)
        pictures.timeline.keepAhead(player.position, player.mode === "play" ? player.pace : 0);
    }
    this.#lastTick = player.isMoving ? now : 0;
    if (player.isMoving) this.redraw();
    assign(this.root, { "aria-busy": String(this.busy) });
    this.dispatchEvent(new Event("draw"));
  }
}

/** The same data, or another sample of the same set. @param {Json} data @param {Json} [other] */
const hasSameInputs = (data, other) => same({ ...data, ...RESAMPLED }, { ...other, ...RESAMPLED });

/** Each run's own settings. @param {Settings} settings @returns {Record<string, Settings>} */
export function runsOf({ runs = { main: {} }, view: _view, ...shared }) {
  return Object.fromEntries(Object.entries(runs).map(([name, own]) => [name, patched(shared, flattened(own))]));
}
