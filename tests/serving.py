"""A real server on loopback, for tests and benchmarks."""

import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


class Server(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def serving(port=0, workers=2, command=(sys.executable, "-m", "separatrix_app"), cwd=None, classroom=False):
    arguments = [*command, "--port", str(port), "--workers", str(workers), "--no-browser"]
    # Whoever comes in by 127.0.0.1 is then a student, and by localhost the lecturer.
    arguments += ["--classroom", "--host", "127.0.0.1"] if classroom else []
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            yield Server(re.search(r"http://\S+", process.stdout.readline())[0], process)
        finally:
            process.terminate()
