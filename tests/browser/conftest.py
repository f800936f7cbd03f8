from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.stage import Stage
from tests.chromium import launch

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Opens a page. The test fails if the page logs an error or asks another host for anything."""
    stages = []

    def open_page(path, size=(1280, 720), origin=server, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.add_init_script(path=Path(__file__).with_name("looks.js"))
        stages.append(Stage(context.new_page(), origin))
        return stages[-1].open(path)

    yield open_page
    faults = [fault for stage in stages for fault in stage.faults]
    for stage in stages:
        stage.page.context.close()
    assert faults == []
