"""The manual's Python and curl examples run, and its links lead somewhere."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ADDRESS = r"(http://)?(localhost|127\.0\.0\.1):8000"
pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def test_python_examples_run(page, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    names = {}
    for example in examples(page, "python"):
        exec(re.sub(ADDRESS, server, example), names)


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_curl_examples_are_answered(page, server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    for example in examples(page, "sh"):
        if re.search(r"\bcurl ", example):
            printed = subprocess.check_output(["sh", "-ec", re.sub(ADDRESS, server, example)], cwd=tmp_path)
            assert "detail" not in json.loads(printed.splitlines()[-1])


def test_links_resolve(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
