"""The playground's memory over ten minutes of play. It is slow, so run it by itself: python -m benchmarks.endurance"""

from playwright.sync_api import sync_playwright

from tests.browser.stage import Stage
from tests.chromium import launch
from tests.serving import serving

ENDLESS = "/playground#method.name=sgd&method.max_steps=10000000&method.batch=100"

if __name__ == "__main__":
    with serving() as server, sync_playwright() as playwright:
        stage = Stage(launch(playwright).new_page(), server.url).open(ENDLESS).press("Space")
        devtools = stage.page.context.new_cdp_session(stage.page)
        for minute in range(1, 11):
            stage.page.wait_for_timeout(60_000)
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = devtools.send("Memory.getDOMCounters")["nodes"]
            print(f"minute {minute}: epoch {stage.step:,}, heap {heap:.0f} MB, {nodes} nodes", flush=True)
