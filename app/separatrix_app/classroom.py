"""Serving a class: the addresses that students join at, and who is the lecturer."""

import io
import os
import re
import socket
import sys
from dataclasses import dataclass
from ipaddress import ip_address
from typing import TYPE_CHECKING, Literal, NamedTuple, Self
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from fastapi import Request

VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|u?tun|tap|wg|tailscale|zt|ppp", re.IGNORECASE)
"""How the names of interfaces begin that lead to containers, virtual machines or a VPN, and not to the room."""


def origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach the room first. Nothing is sent to find them."""
    import psutil

    states = psutil.net_if_stats()
    found = [
        (bool(VIRTUAL.match(name)), ip_address(entry.address).is_link_local, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in states and states[name].isup
    ]
    return [address for *_, address in sorted(found, key=lambda each: each[:2]) if not ip_address(address).is_loopback]


@dataclass(frozen=True)
class Classroom:
    addresses: tuple[str, ...]

    @classmethod
    def of(cls, bound: str, port: int) -> Self:
        hosts = network_addresses() if ip_address(bound).is_unspecified else [bound]
        return cls(tuple(origin(host, port) for host in hosts))

    def announce(self) -> None:
        import segno

        first, *others = self.addresses
        print(f"Students join at {first}", *(f"or, on another network, at {other}" for other in others), sep="\n")
        segno.make_qr(first).terminal(code := io.StringIO(), border=2, compact=True)
        # The blocks are the code's light parts, whatever colours the terminal has.
        colours = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
        if os.name == "nt":
            os.system("")  # Switches an old Windows console over to reading those codes.
        print(*(line.join(colours) for line in code.getvalue().splitlines()), sep="\n")
        print("Press Q on any page to show the code there.", flush=True)


class Audience(NamedTuple):
    """Who a reply is for. Outside a classroom there are no seats."""

    seat: Literal["lecturer", "student"] | None = None
    addresses: tuple[str, ...] = ()

    @classmethod
    def of(cls, request: "Request") -> "Audience":
        """The lecturer is whoever is at this machine, unless the class itself is on loopback, as in a rehearsal."""
        classroom: Classroom | None = request.app.state.classroom
        if classroom is None:
            return cls()
        client = request.client.host.removeprefix("::ffff:") if request.client else ""
        if client in ("127.0.0.1", "::1"):
            is_lecturer = f"http://{request.headers.get('host')}" not in classroom.addresses
        else:
            is_lecturer = any(urlsplit(address).hostname == client for address in classroom.addresses)
        return cls("lecturer" if is_lecturer else "student", classroom.addresses)
