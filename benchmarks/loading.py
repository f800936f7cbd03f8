"""Starting the server, and opening each page in a new tab with an empty cache."""

import compileall
import time

import numpy as np
from playwright.sync_api import sync_playwright

import separatrix
import separatrix_app
from benchmarks.timing import client_for, milliseconds
from separatrix_app.lessons import course
from tests.chromium import launch
from tests.serving import serving

HEADINGS = ["Work", "Median", "Worst, and others past the aim"]

PAGES = {
    "home": "/",
    "playground": "/playground",
    **{slug: f"/lessons/{slug}" for slug in course()},
    "the decay path": "/lessons/weight-decay#scene=slider",
}
AIM_SECONDS, AIM_BYTES = 0.25, 60_000
ROUNDS = 5
START_SECONDS = 3
"""For the server and the browser to have started, which a user's first click also leaves them."""
TAB_SECONDS = 0.5
"""For a new tab's own window to have been drawn."""

# The page reports by itself, since Playwright's ways of waiting would run on the thread that is being timed.
FIRST_PICTURE = """new MutationObserver((_, observer) => {
  if (!document.querySelector("main[aria-busy=false], .hero[aria-busy=false]")) return;
  if (document.querySelector(".picture [aria-busy=true]")) return;
  observer.disconnect();
  // A view draws its answer in the next frame.
  const report = () => console.info(performance.now() / 1000);
  if (document.querySelector(".picture [aria-busy]")) requestAnimationFrame(report);
  else report();
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] })"""
WEIGHT = """performance.getEntries().filter(({ name }) => !/\\/(api|vendor)\\//.test(name))
  .reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0)"""


def cold_load(browser, address):
    """Seconds to the first picture, the bytes of all but the API's replies and Plotly, and whether it has Plotly."""
    with browser.new_context(viewport={"width": 1920, "height": 1080}) as context:
        page = context.new_page()
        page.add_init_script(FIRST_PICTURE)
        time.sleep(TAB_SECONDS)
        with page.expect_console_message(lambda message: message.type == "info") as drawn:
            page.goto(address, wait_until="commit")
        page.wait_for_timeout(300)
        return float(drawn.value.text), page.evaluate(WEIGHT), page.evaluate("'Plotly' in window")


def first_page():
    started = time.perf_counter()
    with serving() as server, client_for(server.url) as client:
        client.get(server.url)
        return time.perf_counter() - started


def start_times():
    """With the byte code compiled, as pip or a first start leaves it."""
    for package in (separatrix, separatrix_app):
        compileall.compile_dir(package.__path__[0], quiet=1)
    return [first_page() for _ in range(ROUNDS)]


def over_pages(values, written, aim):
    """`values` are by page. The worst is named, and so is each that misses the aim."""
    worst, *rest = sorted(values, key=values.get, reverse=True)
    named = [worst, *(page for page in rest if values[page] > aim)]
    return [written(np.median([*values.values()])), "; ".join(f"{page} {written(values[page])}" for page in named)]


def kilobytes(weight):
    return f"{weight / 1000:.1f} KB"


def rows(_url):
    seconds = start_times()
    yield ["From the command to its first page", milliseconds(np.median(seconds)), milliseconds(max(seconds))]
    # A server of its own, so that the first round meets one that has served nothing.
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        time.sleep(START_SECONDS)
        loads = [[cold_load(browser, server.url + path) for path in PAGES.values()] for _ in range(ROUNDS)]
    seconds, weights, plotted = (dict(zip(PAGES, figures, strict=True)) for figures in np.transpose(loads))
    flat = [page for page in PAGES if not plotted[page].any()]
    for name, times in {
        f"First picture of {len(flat)} pages": {page: np.median(seconds[page]) for page in flat},
        "The same, as the server's first visitor": {page: seconds[page][0] for page in flat},
        "First picture in 3-D": {page: np.median(seconds[page]) for page in PAGES if page not in flat},
    }.items():
        yield [name, *over_pages(times, milliseconds, AIM_SECONDS)]
    heaviest = {page: weights[page].max() for page in PAGES}
    yield ["Weight, gzipped, without Plotly", *over_pages(heaviest, kilobytes, AIM_BYTES)]
