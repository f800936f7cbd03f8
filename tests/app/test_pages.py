import re
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from separatrix_app.lessons import course
from tests.serving import serving

PAGES = ["/", "/playground", "/docs", *(f"/lessons/{slug}" for slug in course())]


def assert_serves(url, path):
    with httpx.Client(base_url=url, trust_env=False) as client:
        page = client.get(path)
        assert page.status_code == 200
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assets = re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', page.text)
        assert assets
        for asset in assets:
            assert asset.startswith("/")
            assert client.get(asset).status_code == 200


@pytest.mark.parametrize("path", PAGES)
def test_a_page_needs_only_this_origin(server, path):
    assert_serves(server, path)


@pytest.mark.parametrize("slug", course())
def test_no_line_can_start_with_a_formula_s_punctuation(server, slug):
    page = httpx.get(f"{server}/lessons/{slug}", trust_env=False).text
    assert not re.search(r"</math>[,.;:?)]++(?!</span>)", page)


def test_an_unknown_lesson_leads_back_to_the_course(server):
    page = httpx.get(f"{server}/lessons/nothing", trust_env=False)
    assert page.status_code == 404
    assert 'href="/#course"' in page.text


def test_a_port_in_use_gets_a_helpful_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "separatrix_app", "--port", str(port), "--no-browser"]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert f"Port {port} is in use" in ended.stderr


def test_the_wheel_serves_the_pages_outside_the_checkout(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=root, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    where = [sys.executable, "-c", "from separatrix_app.assets import STATIC; print(STATIC)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(tmp_path.resolve()))
    with serving(workers=1, cwd=tmp_path) as installed:
        for path in PAGES:
            assert_serves(installed.url, path)
        body = {"data": {"name": "flea"}, "model": {"kind": "mlp"}}
        assert httpx.post(f"{installed.url}/api/v1/fit", json=body, trust_env=False, timeout=60).status_code == 200
