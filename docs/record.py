"""Records the README's animation and the playground's screenshot from the product.

Run, with Pillow and the `test` extra installed: python -m docs.record
"""

import io
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.stage import Stage
from tests.chromium import launch
from tests.serving import serving

DOCS = Path(__file__).parent
RUN = "/playground#data.name=three-spiral&data.noise=0.02&method.name=bfgs&method.max_steps=300"
SCENE = 'document.querySelector("sx-plane").scene'
STEPS = np.unique(np.geomspace(4, 304, 56).round().astype(int) - 4).tolist()


def picture_at(stage, step):
    stage.page.evaluate(f"{SCENE}.player.seek({step})")
    stage.page.wait_for_function(f"() => {SCENE}.player.mode === 'rest'")
    stage.page.wait_for_timeout(300)
    stage.page.wait_for_function(f"() => {SCENE}.shot().picture.sharp")
    return Image.open(io.BytesIO(stage.settle().page.screenshot())).convert("RGB")


with serving() as server, sync_playwright() as playwright:
    stage = Stage(launch(playwright).new_page(viewport={"width": 1280, "height": 720}), server.url).open(RUN).finish()
    stage.page.mouse.move(0, 0)
    pictures = [picture_at(stage, step) for step in STEPS]

pictures[-1].save(DOCS / "playground.png", optimize=True)
# One palette for all frames, so that what stands still is stored once.
palette = Image.fromarray(np.hstack(pictures[::9])).quantize(200, Image.Quantize.FASTOCTREE)
first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
first.save(DOCS / "playground.gif", save_all=True, append_images=rest, duration=[110] * len(rest) + [2500], loop=0)
