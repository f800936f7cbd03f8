"""The `separatrix` command."""

import argparse
import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

from separatrix_app.classroom import Classroom, origin

DEFAULT_PORT = 8000
DESK_WORKERS = 4


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return number


def options(given: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="separatrix", description="Serve the Separatrix course and REST API.")
    parser.add_argument(
        "--classroom", action="store_true", help="serve the local network on all cores, and show a QR code to join by"
    )
    parser.add_argument("--host", help="address to listen on (default: this machine only, or all for a classroom)")
    parser.add_argument(
        "--port", type=_whole_number(0, 65535), default=DEFAULT_PORT, help="0 picks a free one (default: %(default)s)"
    )
    parser.add_argument(
        "--workers",
        type=_whole_number(1, 256),
        help=f"processes that compute (default: one a core, and outside a classroom at most {DESK_WORKERS})",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the home page")
    arguments, cores = parser.parse_args(given), os.cpu_count() or 1
    arguments.host = arguments.host or ("0.0.0.0" if arguments.classroom else "127.0.0.1")
    arguments.workers = arguments.workers or (cores if arguments.classroom else min(DESK_WORKERS, cores))
    return arguments


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is in use, perhaps by another Separatrix. Stop that, or try --port {port + 1}.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}.")
    # Connections inherit this. Without it, a reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def main() -> None:
    arguments = options()
    listener = _listen(arguments.host, arguments.port)
    bound, port = listener.getsockname()[:2]
    classroom = Classroom.of(bound, port) if arguments.classroom else None
    if classroom and not classroom.addresses:
        sys.exit("This machine is on no network that a class could join. Connect it, or leave out --classroom.")

    # What is imported lives as long as the server, so looking for garbage in it would only delay the first page.
    gc.disable()
    # Workers import this module too, and start sooner without the web stack. They load while it does.
    from separatrix_app.pool import Pool

    pool = Pool(arguments.workers)

    import uvicorn

    from separatrix_app.server import create_app

    address = origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(arguments.host, arguments.host), port)
    app = create_app(pool, classroom)
    config = uvicorn.Config(app, log_level="warning", timeout_keep_alive=75, timeout_graceful_shutdown=1)
    gc.freeze()
    gc.enable()
    print(f"Separatrix is at {address} (Ctrl-C stops it)", flush=True)
    if classroom:
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        classroom.announce()
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
