"""A user's table, from its file to a trained picture."""

import io
import tempfile
import tracemalloc
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from playwright.sync_api import expect, sync_playwright

import separatrix as sx
from benchmarks.comparison import same
from benchmarks.pages import FRAME_RATE, opened
from benchmarks.timing import client_for, fresh_seeds, milliseconds, timed
from tests.chromium import launch

HEADINGS = [
    "File of 10 columns",
    "pandas",
    "Python",
    "Its memory",
    "REST",
    "Page: to the preview",
    "Then to a picture",
    "Playing",
    "Answers",
]
ROUNDS = 3
PANDAS = {"csv": pd.read_csv, "xlsx": partial(pd.read_excel, engine="calamine")}


def csv_of(rows):
    x = np.random.default_rng(fresh_seeds(1)).normal(size=(rows, 9))
    table = np.column_stack([x, x[:, 0] * x[:, 1] + x[:, 2] > 0])
    np.savetxt(file := io.BytesIO(), table, "%.5g", ",", header="a,b,c,d,e,f,g,h,i,class", comments="")
    return file.getvalue()


def xlsx_of(rows):
    pd.read_csv(io.BytesIO(csv_of(rows))).to_excel(file := io.BytesIO(), index=False)
    return file.getvalue()


def in_the_page(browser, url, path):
    stage = opened(browser, url, "/playground")
    stage.page.wait_for_timeout(1000)

    def preview():
        stage("#file").set_input_files(path)
        stage.button("Train on it").wait_for(timeout=120_000)

    def picture():
        stage.button("Train on it").click()
        expect(stage("dialog")).to_have_count(0, timeout=120_000)

    times = [timed(work)[0] for work in (preview, picture)]
    rates = stage.page.evaluate(FRAME_RATE, 4)
    stage.page.context.close()
    return [*times, *rates]


def row(api, browser, url, path):
    tracemalloc.start()
    table = sx.read_table(path)
    memory = f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB"
    tracemalloc.stop()
    by_peer = partial(PANDAS[path.suffix[1:]], path)
    verdict = same(1e-12)([column.values for column in table.columns], by_peer().to_numpy().T)
    readers = [by_peer, partial(sx.read_table, path), partial(api.post, "tables", content=path.read_bytes())]
    rounds = [[*(timed(read)[0] for read in readers), *in_the_page(browser, url, path)] for _ in range(ROUNDS)]
    *seconds, frames, pictures = np.median(rounds, axis=0)
    peer, python, *others = map(milliseconds, seconds)
    return [peer, python, memory, *others, f"{frames:.0f} frames/s, {pictures:.0f} new pictures", verdict]


def rows(url):
    with tempfile.TemporaryDirectory() as folder, client_for(url) as api, sync_playwright() as playwright:
        browser = launch(playwright)
        for _ in range(2):
            api.post("tables", content=csv_of(10))
        for (kind, written), count in product({"csv": csv_of, "xlsx": xlsx_of}.items(), (10_000, 100_000)):
            path = Path(folder, f"table.{kind}")
            path.write_bytes(written(count))
            yield [f"{count:,} rows of {kind}", *row(api, browser, url, path)]
