"""What the benchmarks share."""

import secrets
import statistics
import time

import httpx


def fresh_seeds(count):
    """New on every run, so that nothing can be tuned to them."""
    return [secrets.randbelow(10**6) for _ in range(count)]


def timed(work, *arguments, **options):
    started = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - started, result


def median_time(repeats, work, *arguments, **options):
    return statistics.median(timed(work, *arguments, **options)[0] for _ in range(repeats))


def yardstick():
    """The seconds of a fixed loop, which show how much of a shared core there is to be had."""
    return timed(sum, (number * number for number in range(1_000_000)))[0]


def client_for(url):
    return httpx.Client(base_url=f"{url}/api/v1", timeout=600, trust_env=False)


def milliseconds(seconds):
    return f"{1000 * seconds:,.0f} ms" if seconds >= 0.01 else f"{1000 * seconds:.1f} ms"
