import os
import socket
from types import SimpleNamespace

import httpx
import psutil
import pytest
import segno

from separatrix_app.classroom import Audience, Classroom
from separatrix_app.cli import options

ROOM = Classroom(("http://192.0.2.7:8000",))


def test_only_a_classroom_listens_beyond_this_machine(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 12)
    assert (options([]).host, options([]).workers) == ("127.0.0.1", 4)
    assert (options(["--classroom"]).host, options(["--classroom"]).workers) == ("0.0.0.0", 12)
    assert options(["--classroom", "--host", "127.0.0.1"]).host == "127.0.0.1"


def test_the_rooms_address_comes_before_those_of_containers_and_nothing_is_sent(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.9", "eth1": "169.254.3.3", "Wi-Fi": "192.0.2.7"
    }  # fmt: skip
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in interfaces.items()}
    entries["Wi-Fi"].append(SimpleNamespace(family=socket.AF_INET6, address="fe80::1"))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in entries}
    )
    monkeypatch.delattr(socket, "socket")
    assert Classroom.of("0.0.0.0", 80).addresses == (
        "http://192.0.2.7:80",
        "http://169.254.3.3:80",
        "http://172.17.0.1:80",
    )
    assert Classroom.of("::1", 80).addresses == ("http://[::1]:80",)


def test_the_terminal_shows_the_address_and_its_code(capsys):
    ROOM.announce()
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Students join at http://192.0.2.7:8000"
    # Each character is two modules, one above the other, and a block is light.
    rows = [[int(mark not in lit) for mark in line] for line in lines[1:-1] for lit in ("█▀", "█▄")]
    assert rows[:-1] == [list(row) for row in segno.make_qr(ROOM.addresses[0]).matrix_iter(border=2)]


@pytest.mark.parametrize(
    ("classroom", "client", "host", "seat"),
    [
        (ROOM, "127.0.0.1", "127.0.0.1:8000", "lecturer"),
        (ROOM, "127.0.0.1", "192.0.2.7:8000", "student"),
        (ROOM, "192.0.2.50", "127.0.0.1:8000", "student"),
        (ROOM, "192.0.2.7", "192.0.2.7:8000", "lecturer"),
        (None, "127.0.0.1", "127.0.0.1:8000", None),
    ],
)
def test_only_this_machine_can_be_the_lecturer(classroom, client, host, seat):
    app = SimpleNamespace(state=SimpleNamespace(classroom=classroom))
    assert (
        Audience.of(SimpleNamespace(app=app, client=SimpleNamespace(host=client), headers={"host": host})).seat == seat
    )


def test_outside_a_classroom_there_is_no_code(server):
    assert httpx.get(f"{server}/classroom/code.svg", params={"link": f"{server}/"}, trust_env=False).status_code == 404
    assert "join" not in httpx.get(server, trust_env=False).text.partition("<body")[2].partition("<main")[0]
