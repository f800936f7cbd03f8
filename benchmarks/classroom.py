"""A class on loopback, served by two workers, while the lecturer runs start maps and refits a network.

Sixty browsers do not fit on one machine. So Chromium plays a page once as a student, and each simulated student
sends those requests again and again: each at its recorded time, or as soon as the one before has been answered and
training has got far enough. Unlike a real page, they never ask for less when pictures come late.
"""

import asyncio
import json
import random
import time
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.pages import FRAME_RATE, opened
from benchmarks.studies import start_map_request
from benchmarks.timing import fresh_seeds, milliseconds
from separatrix_app.lessons.common import bfgs, nnet
from tests.chromium import launch
from tests.references import reference
from tests.serving import serving

HEADINGS = [
    "Students", "All press", "Pictures/s: slowest, fastest", "KB/s each, at most", "Lecturer's refit: median, p95",
    "Start maps done", "Failed", "Server's memory",
]  # fmt: skip
SECONDS = 20
LESSON = "`regions`, New start", "/lessons/regions#scene=hidden&model.hidden=[10]", True
PLAY = "Playground at 8-8-8, Play", "/playground", False
AFRESH = "Playground at 8-8-8, New start", "/playground", True
HEADERS = "Content-Type: application/json\r\nAccept-Encoding: gzip\r\nPadding: " + "as long as a browser's " * 18
NEW_START = """async () => {
  const { scene } = document.querySelector("sx-plane");
  await scene.load({ ...scene.settings, model: { ...scene.settings.model, seed: 7 } }, { step: 0 });
  return 0;
}"""
NOTE_POSITIONS = """import("/static/js/run/pictures.js").then(({ Pictures: { prototype } }) => {
  const { fetch } = prototype;
  window.positions = [];
  prototype.fetch = function (wanted, ...rest) {
    positions.push(wanted);
    return fetch.call(this, wanted, ...rest);
  };
})"""


class Request(NamedTuple):
    at: float
    path: str
    body: bytes
    pictures: int
    step: float
    """That training reaches, or that the last picture shows."""


def recorded(url, path, afresh):
    """A student's requests from Play or New start to the end, how long that took, and the steps already trained."""
    with sync_playwright() as playwright:
        page, sent = opened(launch(playwright), url, path).page, []
        page.wait_for_timeout(1000)
        page.evaluate(NOTE_POSITIONS)
        page.on("request", lambda request: request.method == "POST" and sent.append((time.monotonic(), request)))
        trained, started = page.evaluate("document.querySelector('sx-plane').scene.player.head"), time.monotonic()
        if afresh:
            trained = page.evaluate(NEW_START)
        page.evaluate(FRAME_RATE, SECONDS)
        lasts, positions, script = time.monotonic() - started, page.evaluate("positions"), []
        for at, request in sent:
            shown = positions.pop(0) if request.url.endswith("/frames") else []
            body = request.post_data_json
            step = max(shown) if shown else body["steps"] + body.get("state", {}).get("step", 0)
            script.append(Request(at - started, urlsplit(request.url).path, request.post_data_buffer, len(shown), step))
        return script, lasts, trained


class Caller:
    """Bare HTTP, which leaves the processor to the server and counts every byte."""

    def __init__(self, host, port):
        self.host, self.port, self.streams = host, port, None
        self.bytes = self.failed = self.pictures = self.step = 0

    async def send(self, path, body, last_chunk=b"\r\n0\r\n\r\n"):
        reader, writer = self.streams = self.streams or await asyncio.open_connection(
            "127.0.0.1", self.port, limit=2**24
        )
        head = (
            f"POST {path} HTTP/1.1\r\nHost: {self.host}:{self.port}\r\n{HEADERS}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        headers = await reader.readuntil(b"\r\n\r\n")
        _, sized, length = headers.partition(b"content-length: ")
        reply = await (reader.readexactly(int(length.split()[0])) if sized else reader.readuntil(last_chunk))
        self.bytes += len(head) + len(body) + len(headers) + len(reply)
        self.failed += not headers.startswith(b"HTTP/1.1 200")


async def student(port, script, lasts, trained):
    """Pictures and bytes a second, and failures."""
    callers = trainer, painter = Caller("127.0.0.1", port), Caller("127.0.0.1", port)
    await asyncio.sleep(random.uniform(0, 2))
    started = time.monotonic()

    async def lane(caller, requests):
        begun = time.monotonic()
        for request in requests:
            await asyncio.sleep(begun + request.at - time.monotonic())
            while request.pictures and trainer.step < request.step:
                await asyncio.sleep(0.02)
            await caller.send(request.path, request.body)
            caller.pictures, caller.step = caller.pictures + request.pictures, max(caller.step, request.step)

    while time.monotonic() - started < SECONDS:
        trainer.step = trained
        await asyncio.gather(
            asyncio.sleep(lasts),
            lane(trainer, [request for request in script if not request.pictures]),
            lane(painter, [request for request in script if request.pictures]),
        )
    seconds = time.monotonic() - started
    pictures, size, failed = np.sum([[each.pictures, each.bytes, each.failed] for each in callers], axis=0)
    return pictures / seconds, size / seconds, failed


async def repeatedly(caller, path, bodies, pause, seconds):
    for body in bodies:
        started = time.monotonic()
        await caller.send(path, json.dumps(body).encode())
        seconds.append(time.monotonic() - started)
        await asyncio.sleep(pause)


async def lecture(server, count, *recording):
    port, refits, maps, memory = urlsplit(server.url).port, [], [], 0
    fits = [
        {"data": {"name": "hole", "seed": seed, "noise": 0.1}, "model": nnet(10, seed=seed), "method": bfgs(1000)}
        for seed in fresh_seeds(1000)
    ]
    start_map = start_map_request(reference("flea_local_minima")["setup"], ["a", "b", 1, 1, 1, 1, 1])
    callers = [Caller("localhost", port) for _ in range(2)]
    lecturer = asyncio.gather(
        repeatedly(callers[0], "/api/v1/fit", fits, 0.4, refits),
        repeatedly(callers[1], "/api/v1/studies/start-map", [start_map] * 1000, 0.1, maps),
    )
    students = asyncio.gather(*(student(port, *recording) for _ in range(count)))
    process = psutil.Process(server.process.pid)
    family = [process, *process.children()]
    while not students.done():
        memory = max(memory, sum(member.memory_info().rss for member in family))
        await asyncio.wait([students], timeout=0.5)
    lecturer.cancel()
    with suppress(asyncio.CancelledError):
        await lecturer
    rates, traffic, failed = np.transpose(students.result())
    return [
        f"{rates.min():.1f}, {rates.max():.1f}",
        f"{traffic.max() / 1000:.0f}",
        ", ".join(map(milliseconds, np.percentile(refits, [50, 95]))),
        str(len(maps)),
        f"{failed.sum() + sum(caller.failed for caller in callers):.0f}",
        f"{memory / 1e6:.0f} MB",
    ]


def rows(_url):
    with serving(classroom=True) as server:
        recordings = {name: recorded(server.url, *how) for name, *how in (LESSON, PLAY, AFRESH)}
        for count, (name, *_) in [(60, LESSON), (200, LESSON), (60, LESSON), (60, PLAY), (200, PLAY), (60, AFRESH)]:
            yield [str(count), name, *asyncio.run(asyncio.wait_for(lecture(server, count, *recordings[name]), 300))]
