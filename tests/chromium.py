"""Finding a Chromium. Run as a module, it says by its exit code whether there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def executable(playwright):
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)


def launch(playwright):
    return playwright.chromium.launch(executable_path=executable(playwright))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = Path(executable(playwright)).exists()
    sys.exit(not found)
