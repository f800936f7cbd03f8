import asyncio
from concurrent.futures import ThreadPoolExecutor


def in_a_loop(coroutine):
    """In a thread of its own, since Playwright keeps a loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
