"""Every later scene of every lesson: from a click on its tab to the frame in which all its views have their answers."""

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.loading import AIM_SECONDS, HEADINGS, over_pages  # noqa: F401
from benchmarks.pages import opened, seconds_until
from benchmarks.timing import milliseconds
from separatrix_app.lessons import course
from tests.chromium import launch

ROUNDS = 3
READING_MILLISECONDS = 400
"""For the scene before to have done its work."""

SETTLED = '![...document.querySelectorAll("[aria-busy=true]")].some((element) => element.checkVisibility())'


def turn_times(browser, url):
    for slug, lesson in course().items():
        page = opened(browser, url, f"/lessons/{slug}").page
        for scene in lesson.scenes[1:]:
            page.wait_for_timeout(READING_MILLISECONDS)
            yield f"{slug}#{scene.slug}", seconds_until(page, f'.scenes a[data-scene="{scene.slug}"]', SETTLED)
        page.context.close()


def rows(url):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        rounds = [dict(turn_times(browser, url)) for _ in range(ROUNDS)]
    seconds = {scene: np.median([times[scene] for times in rounds]) for scene in rounds[0]}
    yield [f"Turning to each of {len(seconds)} scenes", *over_pages(seconds, milliseconds, AIM_SECONDS)]
