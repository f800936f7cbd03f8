"""A class on loopback, served by two workers, while the lecturer runs start maps and refits a network.

Sixty browsers do not fit on one machine. So Chromium plays a page once as a student, and each simulated student
sends those requests again and again: each at its recorded time, or as soon as the one before has been answered.
They never ask for less, as a real page does when pictures come late.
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
from benchmarks.timing import fresh_seeds, milliseconds
from separatrix_app.lessons import course
from separatrix_app.lessons.common import bfgs, nnet
from tests.chromium import launch
from tests.serving import serving

HEADINGS = [
    "Students", "Page", "Pictures/s: slowest, fastest", "KB/s each, at most", "Lecturer's refit: median, p95",
    "Start maps done", "Failed", "Server's memory",
]  # fmt: skip
SECONDS = 20
PAGES = {"`regions`": "/lessons/regions#scene=hidden", "Playground, 8-8-8": "/playground"}
HEADERS = "Content-Type: application/json\r\nAccept-Encoding: gzip\r\nPadding: " + "as long as a browser's " * 18


class Request(NamedTuple):
    at: float
    path: str
    body: bytes
    pictures: int = 0


def recorded(url, path):
    """A student's requests from pressing Play to the end of the run, and how long that took."""
    with sync_playwright() as playwright:
        page, sent = opened(launch(playwright), url, path).page, []
        page.wait_for_timeout(1000)
        page.on("request", lambda request: request.method == "POST" and sent.append((time.monotonic(), request)))
        started = time.monotonic()
        page.evaluate(FRAME_RATE, SECONDS)
        script = [
            Request(at - started, urlsplit(each.url).path, each.post_data_buffer, _pictures(each.post_data_json))
            for at, each in sent
        ]
        return script, time.monotonic() - started


def _pictures(body):
    return body["weights"]["shape"][0] if "weights" in body else 0


class Caller:
    """Bare HTTP, which leaves the processor to the server and counts every byte."""

    def __init__(self, host, port):
        self.host, self.port, self.streams = host, port, None
        self.bytes = self.failed = self.pictures = 0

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


async def student(port, script, lasts):
    """Pictures and bytes a second, and failures. As in the page, training and pictures go side by side."""
    callers = {path: Caller("127.0.0.1", port) for path in {request.path for request in script}}
    await asyncio.sleep(random.uniform(0, 2))
    started = time.monotonic()

    async def lane(path, caller):
        begun = time.monotonic()
        for request in (request for request in script if request.path == path):
            await asyncio.sleep(begun + request.at - time.monotonic())
            await caller.send(path, request.body)
            caller.pictures += request.pictures

    while time.monotonic() - started < SECONDS:
        await asyncio.gather(asyncio.sleep(lasts), *(lane(path, caller) for path, caller in callers.items()))
    seconds = time.monotonic() - started
    pictures, size, failed = np.sum([[each.pictures, each.bytes, each.failed] for each in callers.values()], axis=0)
    return pictures / seconds, size / seconds, failed


async def repeatedly(caller, path, bodies, pause, seconds):
    for body in bodies:
        started = time.monotonic()
        await caller.send(path, json.dumps(body).encode())
        seconds.append(time.monotonic() - started)
        await asyncio.sleep(pause)


async def lecture(server, count, script, lasts):
    port, refits, maps, memory = urlsplit(server.url).port, [], [], 0
    fits = [
        {"data": {"name": "hole", "seed": seed, "noise": 0.1}, "model": nnet(10, seed=seed), "method": bfgs(1000)}
        for seed in fresh_seeds(1000)
    ]
    scene = next(scene for scene in course()["local-minima"].scenes if "vary" in scene.preset.get("study", {}))
    start_map = {**scene.after(), "vary": scene.preset["study"]["vary"]}
    callers = [Caller("localhost", port) for _ in range(2)]
    lecturer = asyncio.gather(
        repeatedly(callers[0], "/api/v1/fit", fits, 0.4, refits),
        repeatedly(callers[1], "/api/v1/studies/start-map", [start_map] * 1000, 0.1, maps),
    )
    students = asyncio.gather(*(student(port, script, lasts) for _ in range(count)))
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
        scripts = {name: recorded(server.url, path) for name, path in PAGES.items()}
        lesson, playground = PAGES
        for count, name in [(60, lesson), (200, lesson), (60, lesson), (60, playground), (200, playground)]:
            yield [str(count), name, *asyncio.run(asyncio.wait_for(lecture(server, count, *scripts[name]), 300))]
