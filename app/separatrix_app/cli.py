"""The `separatrix` command."""

import argparse
import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

DEFAULT_PORT = 8000


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return number


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="separatrix", description="Serve the Separatrix course and REST API.")
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: this machine only)")
    parser.add_argument(
        "--port", type=_whole_number(0, 65535), default=DEFAULT_PORT, help="0 picks a free one (default: %(default)s)"
    )
    parser.add_argument(
        "--workers",
        type=_whole_number(1, 256),
        default=min(4, os.cpu_count() or 1),
        help="processes that compute (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the home page")
    return parser.parse_args()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is in use, perhaps by another Separatrix. Stop that, or try --port {port + 1}.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}.")
    # Connections inherit this. Without it, a reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def main() -> None:
    arguments = _arguments()
    listener = _listen(arguments.host, arguments.port)

    # Workers import this module too, and start sooner without the web stack. They load while it does.
    from separatrix_app.pool import Pool

    pool = Pool(arguments.workers)

    import uvicorn

    from separatrix_app.server import create_app

    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(arguments.host, arguments.host)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    config = uvicorn.Config(create_app(pool), log_level="warning", timeout_keep_alive=75, timeout_graceful_shutdown=1)
    print(f"Separatrix is at {address} (Ctrl-C stops it)", flush=True)
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
