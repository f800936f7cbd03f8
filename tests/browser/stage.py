"""Driving a page as its user would."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

COLOUR_AT = """([selector, x, y]) => {
  const plane = document.querySelector(selector);
  const [left, top] = [plane.x.pixel(x), plane.y.pixel(y)].map((pixel) => Math.round(pixel * devicePixelRatio));
  return [...plane.surface.pen.getImageData(left, top, 1, 1).data];
}"""

REACH = """([ink, selector]) => {
  const canvas = document.querySelector(`${selector} canvas`);
  canvas.style.color = `var(--${ink})`;
  const wanted = getComputedStyle(canvas).color.match(/\\d+/g).map(Number);
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let furthest = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] > 250 && wanted.every((channel, i) => Math.abs(data[at + i] - channel) < 4))
      furthest = Math.max(furthest, (at / 4) % canvas.width);
  return furthest / canvas.width;
}"""

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


class Stage:
    def __init__(self, page, origin):
        self.page = page
        self.origin = origin
        self.faults = []
        self.expected_faults = []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._check_message)
        page.on("request", self._check_request)

    def _check_message(self, message):
        if message.type == "error" and not any(text in message.text for text in self.expected_faults):
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.origin, "data:", "blob:")):
            self.faults.append(f"asked for {request.url}")

    def open(self, path):
        self.page.goto(path if path.startswith("http") else self.origin + path)
        return self.settle() if self.page.locator("#narration").count() else self

    def settle(self):
        """Waits until the settings asked for are on screen."""
        for _ in range(2):
            self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        return self

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")
        return self.settle()

    def scrub(self, step):
        self("sx-player [name=step]").fill(str(step))
        return self.expect_step(step)

    def finish(self):
        self.button("Finish now").click(force=True)
        expect(self("[data-action=play]")).to_have_attribute("data-state", "ended")
        return self

    def expect_step(self, step):
        expect(self(".step-count")).to_have_text(f"{step:,}")
        return self

    @property
    def step(self):
        return int(self(".step-count").inner_text().replace(",", ""))

    def expect_confusion(self, part, counts):
        expect(self(f"[data-part={part}] [data-cell]")).to_have_text([str(count) for row in counts for count in row])

    def value(self, path):
        return self(f'[data-value="{path}"]:visible')

    def colour_at(self, x, y, plane="sx-plane"):
        return self.page.evaluate(COLOUR_AT, [plane, x, y])[:3]

    def reach_of(self, ink, view):
        """How far across a view's canvas an ink goes, as a share of its width."""
        return self.page.evaluate(REACH, [ink, view])

    def expect_class_at(self, x, y, label, plane="sx-plane"):
        """By the colour of the region: class 0 is blue and class 1 orange."""
        for _ in range(400):
            red, _, blue = self.colour_at(x, y, plane)
            if (red - blue if label else blue - red) > 8:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"({x}, {y}) is not drawn in the colour of class {label}")

    def pixel_of(self, x, y):
        """Where a point of the plane is in the window."""
        place = """([x, y]) => {
          const plane = document.querySelector("sx-plane");
          const { left, top } = plane.surface.canvas.getBoundingClientRect();
          return [left + plane.x.pixel(x), top + plane.y.pixel(y)];
        }"""
        return self.page.evaluate(place, [x, y])

    def clipped(self):
        return self.page.evaluate("looks.clipped()")

    def faint(self):
        """What could not be seen from the back of a room, if this window is a 1080p projector."""
        expect(self("[aria-busy=true]:visible")).to_have_count(0)
        return self.page.evaluate("looks.faint()")

    def inaccessible(self):
        """The serious and critical faults that axe-core finds, in either theme."""
        if not AXE.exists():
            pytest.skip("axe-core is not installed; scripts/lint installs it")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        return self.page.evaluate("looks.inaccessible()")

    def expect_to_fit_every_screen(self):
        """Ends on a 1080p projector."""
        for presenting in (False, True):
            if presenting:
                self.press("p")
            for size in [(1280, 720), (390, 844), (1024, 768), (1920, 1080)]:
                assert self.resize(*size).clipped() == [], (size, presenting)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self.settle()


def minus(text):
    return text.replace("-", "−")
