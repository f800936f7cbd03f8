"""Time Separatrix beside its peers. Run: python -m benchmarks [group ...]

Every module here with a `rows(url)` function is a group.
"""

import importlib
import os
import pkgutil
import sys
from pathlib import Path

# Peers and Python calls get one thread, as each of the server's workers does.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

from benchmarks.timing import milliseconds, yardstick
from tests.serving import serving

names = sys.argv[1:] or [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)])]
groups = [importlib.import_module(f"benchmarks.{name}") for name in names if name != "__main__"]
with serving() as server:
    for group in (group for group in groups if hasattr(group, "rows")):
        print(f"\n| {' | '.join(group.HEADINGS)} |\n|{' --- |' * len(group.HEADINGS)}")
        loops = []
        for row in group.rows(server.url):
            print(f"| {' | '.join(row)} |", flush=True)
            loops.append(yardstick())
        print(f"\nYardstick: {milliseconds(min(loops))} to {milliseconds(max(loops))}.")
