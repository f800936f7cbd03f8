"""The pages in headless Chromium at 1920 × 1080, on loopback."""

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.timing import fresh_seeds, milliseconds
from tests.browser.stage import Stage
from tests.chromium import launch

HEADINGS = ["Work", "Measured"]

ANIMATIONS = {
    "perceptron": "/lessons/perceptron",
    "regions": "/lessons/regions#scene=hidden&model.hidden=[20]",
    "weight-decay, three runs": "/lessons/weight-decay",
    "weight-decay, the path": "/lessons/weight-decay#scene=slider",
    "the playground, 8-8-8 with all maps live": "/playground",
}

# Frames that the page draws, and how many of them show a picture that is new.
FRAME_RATE = """(seconds) => new Promise((done) => {
  const { scene } = document.querySelector("sx-plane");
  const [pictures, started] = [new Set(), performance.now()];
  let frames = 0;
  scene.addEventListener("draw", function count() {
    const elapsed = (performance.now() - started) / 1000;
    frames++;
    pictures.add(scene.shot().picture);
    if (elapsed < seconds && scene.player.mode === "play") return;
    scene.removeEventListener("draw", count);
    done([frames / elapsed, pictures.size / elapsed]);
  });
  scene.player.play();
})"""

# From a setting's change to the frame that shows its picture.
NEW_PICTURE = """(changes) => new Promise((done) => {
  const { scene } = document.querySelector("sx-plane");
  const started = performance.now();
  scene.addEventListener("change", () => scene.addEventListener("draw", () => done(performance.now() - started)));
  scene.change(changes);
})"""
FINISH = """new Promise((done) => {
  const { scene } = document.querySelector("sx-plane");
  const started = performance.now();
  let [atEnd, earlier] = [false, scene.shot().picture];
  scene.addEventListener("draw", () => {
    const { picture } = scene.shot();
    if (atEnd && picture !== earlier) done(performance.now() - started);
    [atEnd, earlier] = [scene.player.atEnd, picture];
  });
  document.querySelector("[data-action=finish]").click();
})"""
SCRUB = """(step) => new Promise((done) => {
  const { scene } = document.querySelector("sx-plane");
  const [started, earlier] = [performance.now(), scene.shot().picture];
  scene.addEventListener("draw", () => scene.shot().picture !== earlier && done(performance.now() - started));
  scene.player.seek(step);
})"""


def opened(browser, url, path):
    page = browser.new_context(viewport={"width": 1920, "height": 1080}).new_page()
    return Stage(page, url).open(path)


def seconds_until(page, button, condition):
    """From a click to the first frame in which `condition`, an expression in JavaScript, holds."""
    return page.evaluate(
        f"""(button) => new Promise((done) => {{
          const started = performance.now();
          document.querySelector(button).click();
          const check = () => ({condition} ? done((performance.now() - started) / 1000) : requestAnimationFrame(check));
          requestAnimationFrame(check);
        }})""",
        button,
    )


def frame_rate(browser, url, path, throttle):
    stage = opened(browser, url, path)
    stage.page.wait_for_timeout(1000)
    stage.page.context.new_cdp_session(stage.page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    rates = stage.page.evaluate(FRAME_RATE, 5)
    stage.page.context.close()
    return rates


def change_time(browser, url, path, setting="data.seed"):
    stage, seconds = opened(browser, url, path), []
    for seed in fresh_seeds(9):
        stage.page.wait_for_timeout(500)
        seconds.append(stage.page.evaluate(NEW_PICTURE, {setting: seed}) / 1000)
    stage.page.context.close()
    return milliseconds(np.median(seconds))


def finish_time(browser, url):
    """With training ahead of the player switched off, so that the click pays for the whole run."""
    stage, seconds = opened(browser, url, "/playground"), []
    stage.page.evaluate(
        'import("/static/js/run/training.js").then(({ Training }) => { Training.prototype.keepAhead = () => {} })'
    )
    for seed in fresh_seeds(20):
        stage.open(f"/playground#data.seed={seed}&model.seed={seed}").page.wait_for_timeout(300)
        seconds.append(stage.page.evaluate(FINISH) / 1000)
    stage.page.context.close()
    return milliseconds(np.median(seconds))


def scrub_time(browser, url, path):
    """A move of the scrubber by one step, in a run that has been trained."""
    stage, seconds = opened(browser, url, path), []
    for step in range(1, 16):
        stage.page.wait_for_timeout(300)
        seconds.append(stage.page.evaluate(SCRUB, step) / 1000)
    stage.page.context.close()
    return milliseconds(np.median(seconds))


def rows(url):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name, path in ANIMATIONS.items():
            (frames, pictures), (slowed, slowed_pictures) = (
                frame_rate(browser, url, path, throttle) for throttle in (1, 4)
            )
            rates = f"{frames:.0f} frames/s ({pictures:.0f} new pictures); "
            rates += f"{slowed:.0f} ({slowed_pictures:.0f}) with the CPU throttled 4×"
            yield [f"Playing {name}", rates]
        yield ["The spiral, from a click on Finish now to its last picture", finish_time(browser, url)]
        for name in list(ANIMATIONS)[-2:]:
            yield [f"Scrubbing {name}, to the new picture", scrub_time(browser, url, ANIMATIONS[name])]
        for name, path in {"regions": ANIMATIONS["regions"], "the playground": "/playground"}.items():
            for new, setting in {"start weights": "model.seed", "points": "data.seed"}.items():
                yield [f"New {new} in {name}, to their first picture", change_time(browser, url, path, setting)]
        yield [
            "New points under the decay slider, to the whole path",
            change_time(browser, url, ANIMATIONS["weight-decay, the path"]),
        ]
