// Measures how a page looks. It is loaded before the page, so that it sees what is drawn on canvases too.
// Each check returns a list of faults.

(() => {
  /** In pixels, on a projector of 1920 × 1080. */
  const [LEAST_TEXT, LEAST_LINE] = [20, 2];
  /** Across a marker and its rim, which is then as thick as the least line would be round it. */
  const LEAST_MARKER = 13;
  const SCATTER = 20;
  const LEAST_PICTURE = 0.6;
  /** In pixels, on any screen. */
  const LEAST_SURFACE = 20;
  const INDEX = "sub, sup, :is(msub, msup, msubsup, munder, mover, munderover) > :not(:first-child), tspan[dy]";

  /** The texts, line widths and sizes of markers on each canvas since it was last wiped. */
  const drawn = new WeakMap();
  const marksOn = (canvas) =>
    drawn.get(canvas) ?? drawn.set(canvas, { texts: new Map(), lines: new Set(), markers: [] }).get(canvas);
  const scaleOf = ({ a, b }) => Math.hypot(a, b);
  const pens = CanvasRenderingContext2D.prototype;
  function watch(name, note) {
    const original = pens[name];
    pens[name] = function (...given) {
      note(this, ...given);
      return original.apply(this, given);
    };
  }
  watch("clearRect", (pen) => drawn.delete(pen.canvas));
  watch("fillText", (pen, text) =>
    marksOn(pen.canvas).texts.set(text, pen.font.match(/([\d.]+)px/)[1] * scaleOf(pen.getTransform())),
  );
  watch("stroke", (pen) => marksOn(pen.canvas).lines.add(pen.lineWidth * scaleOf(pen.getTransform())));
  watch(
    "fill",
    (pen, path) => path instanceof Path2D && marksOn(pen.canvas).markers.push(2 * scaleOf(pen.getTransform())),
  );
  watch("drawImage", (pen, source) => {
    marksOn(pen.canvas).markers.push(...marksOn(source).markers);
    for (const [text, size] of marksOn(source).texts) marksOn(pen.canvas).texts.set(text, size);
    for (const width of marksOn(source).lines) marksOn(pen.canvas).lines.add(width);
  });

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  function nameOf(element) {
    for (let holder = element; holder; holder = holder.parentElement) {
      if (holder.localName.startsWith("sx-")) return holder.localName;
    }
    return element.id || element.getAttribute("class") || element.localName;
  }

  function* textSizes() {
    for (const element of shown("body *")) {
      const own = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data.trim());
      const text = element.matches("select, input[type=text]") ? element.value : own.join("");
      const scale = element instanceof SVGGraphicsElement ? scaleOf(element.getScreenCTM()) : 1;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      if (text && !element.closest(INDEX)) yield [element, text, size];
    }
    for (const canvas of shown("canvas")) for (const entry of marksOn(canvas).texts) yield [canvas, ...entry];
    for (const plot of shown(".js-plotly-plot")) {
      const { tickfont, title } = plot._fullLayout.scene.xaxis;
      yield [plot, "ticks", tickfont.size ** 2 / 12];
      yield [plot, title.text, title.font.size];
    }
  }

  function smallText() {
    const small = [...textSizes()].filter(([, , size]) => size < LEAST_TEXT);
    const faults = small.map(([element, text, size]) => [
      nameOf(element),
      `${nameOf(element)} has text of ${size.toFixed(1)} px (${text.slice(0, 24)})`,
    ]);
    return [...new Map(faults).values()];
  }

  /** Frames and grids may be hairlines, so a picture is judged by its boldest line, or by its scatter of markers. */
  function thinLines() {
    return shown(".picture canvas").flatMap((canvas) => {
      const boldest = Math.max(0, ...marksOn(canvas).lines);
      const isScatter = marksOn(canvas).markers.filter((size) => size >= LEAST_MARKER).length >= SCATTER;
      const isThin = !isScatter && boldest > 0 && boldest < LEAST_LINE && canvas.height > 0.5 * innerHeight;
      return isThin ? [`${nameOf(canvas)} has no line over ${boldest.toFixed(1)} px`] : [];
    });
  }

  /** What is drawn counts, and not the box that it is in. */
  function smallPicture() {
    const parts = shown(
      ":is(.picture, .hero) :is(canvas, svg:not(.icon), table, math, button, .plot, sx-class-split > *)",
    );
    const covers = document.querySelectorAll(".covered .picture [data-answer]");
    const boxes = [...parts, ...covers].map((part) => part.getBoundingClientRect());
    const share =
      (Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top))) / innerHeight;
    return share < LEAST_PICTURE ? [`the picture takes ${Math.round(100 * share)}% of the height`] : [];
  }

  function clipped() {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    for (const surface of shown(".picture .surface"))
      if (surface.clientHeight < LEAST_SURFACE) faults.push(`${nameOf(surface)} is ${surface.clientHeight} px high`);
    if (innerWidth <= 900) return faults;
    if (page.scrollHeight > innerHeight) faults.push("the page scrolls");
    const boxes = ".top, .bar, #narration, .scene > *, .card:not(.scores), .column, sx-live";
    for (const box of document.querySelectorAll(boxes)) {
      const [wide, tall] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
      const name = `${box.id || box.className || box.localName} (${box.textContent.trim().slice(0, 24)})`;
      if (wide > 2 || tall > 4) faults.push(`${name} overflows by ${wide} × ${tall}`);
    }
    return faults;
  }

  /** A new theme changes only colours, so only they are checked again. */
  async function inaccessible() {
    const root = document.documentElement;
    const [theme, faults] = [root.dataset.theme, []];
    for (const [name, rules] of Object.entries({
      light: {},
      dark: { runOnly: ["color-contrast", "link-in-text-block"] },
    })) {
      root.dataset.theme = name;
      const { violations } = await axe.run({ resultTypes: ["violations"], ...rules });
      for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact))) {
        faults.push(`${name}: ${id} at ${nodes.length} × ${nodes[0].target}: ${nodes[0].failureSummary}`);
      }
    }
    root.dataset.theme = theme;
    return faults;
  }

  const textsOn = (selector) => [...marksOn(document.querySelector(selector)).texts.keys()];

  window.looks = { clipped, textsOn, inaccessible, faint: () => [...smallText(), ...thinLines(), ...smallPicture()] };
})();
