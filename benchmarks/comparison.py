"""One row of a table: the same work done by a peer, in Python and over REST, with a check on the answers."""

import json
import tracemalloc
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from pydantic_core import from_json, to_json

import separatrix as sx
from benchmarks.timing import milliseconds, timed
from separatrix.arrays import Packed

HEADINGS = ["Work", "Peer", "Peer's time", "Python", "Its memory", "REST", "REST, packed", "REST's lead", "Answers"]
WORTH_PACKING = 10_000
PACKED_REPLIES = ("predict", "denoise", "encode", "decode")
NAMED_OTHERWISE = {"data": sx.load, "frames": sx.frames_at, "tables/summary": sx.table_summary}


class Row(NamedTuple):
    """A cell under each of `HEADINGS`."""

    work: str
    peer: str
    peer_time: str
    python: str
    memory: str
    rest: str
    packed: str
    lead: str
    verdict: str


class Trial(NamedTuple):
    request: dict[str, Any]
    peer: Callable[[], tuple[float, Any]] | None = None
    """Does the same work, and returns its seconds and its answer."""


def training_rows(name, size, seed, **settings):
    points = sx.load({"name": name, "size": size, "seed": seed, "split": {"test": 0}, **settings})
    return {"x": np.array(points.x), "labels": points.labels}


def clocked(work, answer=lambda result: result):
    """A peer that is timed here. Reading its `answer` is not."""

    def peer():
        with warnings.catch_warnings(action="ignore"):
            seconds, result = timed(work)
        return seconds, answer(result)

    return peer


def no_worse(name, share=0.0, slack=0.0):
    """A check on answers of which lower is better. Fits from other starts differ by chance, within the allowance."""

    def check(ours, theirs):
        ours, theirs = np.median(ours), np.median(theirs)
        return f"{name} {ours:.4g} against {theirs:.4g}" + (
            "" if ours <= theirs * (1 + share) + slack else " **WORSE**"
        )

    return check


def same(tolerance):
    def check(ours, theirs):
        gap = max(np.abs(np.ravel(one) - np.ravel(other)).max() for one, other in zip(ours, theirs, strict=True))
        return f"equal within {tolerance:g}" if gap <= tolerance else f"**DIFFER** by {gap:.2g}"

    return check


def compared(api, work, route, trials, peer="", answer=None, check=None):
    """`answer` reads a reply as the peer's result was read. Without a peer, REST's reply must equal Python's.

    Times are medians. The contenders take turns, and a lead is the median of each turn's ratio, so that a busy moment
    is shared between them.
    """
    function = function_of(route)
    tracemalloc.start()
    first = function(**trials[0].request)
    memory = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    seconds, replies, theirs = [], [], []
    for request, by_peer in trials:
        peer_seconds, peer_answer = by_peer() if by_peer else (np.nan, None)
        python, _ = timed(function, **request)
        rest, reply = timed(_posted, api, route, _as_lists(request))
        both_ways = {**request, "encoding": "packed"} if route in PACKED_REPLIES else request
        packed = timed(_posted, api, route, both_ways)[0] if _largest(request) >= WORTH_PACKING else np.nan
        seconds.append([peer_seconds, python, rest, packed])
        replies.append(reply)
        theirs.append(peer_answer)
    times = np.median(seconds, axis=0)
    peer_time, python, rest, packed = ("" if np.isnan(each) else milliseconds(each) for each in times)
    ratios = np.median([turn[0] / np.array(turn[2:]) for turn in seconds], axis=0)
    leads = [f"{ratio:.1f}×" if ratio >= 0.1 else f"{ratio:.1g}×" for ratio in ratios if ratio > 0]
    if peer:
        verdict = check([answer(reply) for reply in replies], theirs)
    else:
        in_python = json.loads(to_json(first, inf_nan_mode="null"), object_hook=_unpacked)
        equal = _as_lists(replies[0]) == _as_lists(in_python)
        verdict = "REST's equal Python's" if equal else "**DIFFER** between REST and Python"
    return Row(work, peer, peer_time, python, f"{memory / 1e6:,.1f} MB", rest, packed, ", packed ".join(leads), verdict)


def function_of(route):
    """The Python call that takes the same request."""
    module, _, name = route.replace("-", "_").rpartition("/")
    return NAMED_OTHERWISE.get(route) or getattr(sx.studies if module else sx, name)


def _posted(api, route, request):
    """The client's JSON counts, both ways. Any arrays still in `request` go packed."""
    body = json.dumps(request, separators=(",", ":"), default=_packed)
    reply = api.post(route, content=body, headers={"content-type": "application/json"}).raise_for_status()
    if route.startswith("studies/"):
        return json.loads(reply.content.splitlines()[-1])["result"]
    return json.loads(reply.content, object_hook=_unpacked)


def _as_lists(value):
    return from_json(to_json(value, fallback=np.ndarray.tolist))


def _unpacked(value):
    return Packed(**value).unpacked() if "bits" in value else value


def _packed(array):
    return Packed.of(array).model_dump()


def _largest(request):
    if isinstance(request, dict):
        return max(map(_largest, request.values()), default=0)
    return request.size if isinstance(request, np.ndarray) else 0
