"""What the playground does with a trained table, from the click to the result, at two sizes."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.pages import opened, seconds_until
from benchmarks.tables import csv_of
from benchmarks.timing import milliseconds, timed
from tests.chromium import launch

SIZES = (1_000, 10_000)
HEADINGS = ["In the playground", *(f"{size:,} rows" for size in SIZES)]
FILES = ["regions.png", "regions.svg", "curves.csv", "predictions.csv", "run.json"]
ROUNDS = 3


def times(stage, path):
    page = stage.page

    def until(button, result):
        return seconds_until(page, button, f'document.querySelector("{result}")')

    def download(action):
        def work():
            with page.expect_download():
                action()

        return timed(work)[0]

    stage("#file").set_input_files(path)
    stage.button("Train on it").click()
    stage("dialog").wait_for(state="detached")
    yield "Train to the end", until("[data-action=finish]", "[data-state=ended]")
    yield "Export, to its code", until("#export", "dialog pre")
    for name in FILES:
        yield f"Download `{name}`", download(partial(stage.button(f"Download {name}").dispatch_event, "click"))
    stage.press("Escape")
    yield "Predict one case", until("#predict", "dialog .answer[aria-busy=false]")
    yield "Predict the whole file", download(partial(stage("dialog [type=file]").set_input_files, path))
    stage.press("Escape")
    yield "Find a good model", until("#search", "dialog footer .primary")


def medians(browser, url, path, size):
    rounds = []
    for _ in range(ROUNDS):
        path.write_bytes(csv_of(size))
        stage = opened(browser, url, "/playground")
        rounds.append(dict(times(stage, path)))
        stage.page.context.close()
    return {work: np.median([each[work] for each in rounds]) for work in rounds[0]}


def rows(url):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        columns = [medians(browser, url, Path(folder, "table.csv"), size) for size in SIZES]
    yield from ([work, *(milliseconds(column[work]) for column in columns)] for work in columns[0])
