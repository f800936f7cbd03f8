"""Input that is within each single limit, but whose product is not, is refused before the work starts."""

import io
import re
import tracemalloc
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from pydantic import ValidationError

import separatrix as sx
from separatrix import limits
from separatrix.analyses.hidden_space import HiddenSpaceTask
from separatrix.data.listing import DataTask
from separatrix.export import CodeTask
from separatrix.inference import GridTask
from separatrix.jobs import finish
from separatrix.tables.reading import ReadTask
from separatrix.training import StepsTask

MANY = {"name": "hole", "size": 100_000}
LARGE = {"kind": "mlp", "hidden": [128, 128, 24]}


def axes(points, count):
    return [{"input": index, "min": 0, "max": 1, "points": points} for index in range(count)]


def workbook(rows, texts=""):
    openpyxl.Workbook().save(empty := io.BytesIO())
    parts = {
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst>{texts}</sst>",
    }
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in ({name: source.read(name) for name in source.namelist()} | parts).items():
            archive.writestr(name, content)
    return file.getvalue()


TOO_MUCH = {
    "rows by weights": (
        StepsTask,
        {"data": MANY, "model": {"kind": "mlp", "hidden": [200, 200]}, "steps": 1},
        "3,000,0",
    ),
    "a test part": (
        StepsTask,
        {"data": {**MANY, "split": {"test": 0.999}}, "model": {"kind": "mlp", "hidden": [200, 200]}, "steps": 1},
        "3,000,000,000",
    ),
    "centres by features": (
        StepsTask,
        {"data": {"x": np.eye(500), "targets": np.ones(500)}, "model": {"kind": "rbf", "centres": 400}, "steps": 1},
        "100,000",
    ),
    "one input many times": (DataTask, {"data": {**MANY, "inputs": ["x1"] * 2000}}, "'x1' is listed twice"),
    "features in a script": (
        CodeTask,
        {
            "data": MANY,
            "model": {"kind": "mlp", "hidden": [], "features": ["x1"] * 80, "scale": "none"},
            "method": {"name": "bfgs"},
        },
        "limit is 8,000,000",
    ),
    "outputs over a mesh": (
        HiddenSpaceTask,
        {
            "data": {"x": np.eye(2), "targets": np.ones((2, 2000))},
            "model": {"kind": "mlp", "hidden": [1]},
            "axes": axes(700, 2),
        },
        "limit is 8,000,000",
    ),
    "one endless line": (ReadTask, {"content": b"12," * 10_000_001}, "10,000,000 cells"),
    "cells that name no place": (
        ReadTask,
        {"content": workbook(f"<row>{'<c/>' * 16_000}<c><v>1</v></c></row>" + "<row><c><v>1</v></c></row>" * 1000)},
        "limit is 10,000,000",
    ),
    "one long text in every cell": (
        ReadTask,
        {"content": workbook('<row><c t="s"><v>0</v></c></row>' * 10_000, f"<si><t>{'a' * 30_000}</t></si>")},
        "limit of 256 MB",
    ),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_with_its_limit_before_it_is_allocated(name):
    task, request, limit = TOO_MUCH[name]
    tracemalloc.start()
    try:
        with pytest.raises((sx.InputError, ValidationError), match=limit):
            finish(task.model_validate(request).job(limited=True))
        assert tracemalloc.get_traced_memory()[1] < 300 * 2**20
    finally:
        tracemalloc.stop()


def test_a_workbook_whose_cells_name_no_place_is_read():
    rows = '<row><c t="s"><v>0</v></c></row><row><c><v>4</v></c></row><row><c><v>5</v></c></row>'
    [column] = finish(ReadTask(content=workbook(rows, "<si><t>size</t></si>")).job()).columns
    assert (column.name, column.values.tolist()) == ("size", [4, 5])


def test_a_model_that_could_not_be_sent_back_is_not_returned():
    data = {"x": [-1e50, 0, 1e50], "targets": [1e50, -1e50, 0]}
    with pytest.raises(sx.InputError, match=r"past the limit of 1e\+50"):
        sx.fit(data, sx.MLP(hidden=[1], activation="logistic", decay=0.0005, scale="none", seed=3))


def test_what_a_class_brings_is_let_in():
    run = finish(StepsTask(data=MANY, model=LARGE, steps=0).job(limited=True))
    assert len(run.model.weights) > 20_000
    small = sx.fit({"name": "iris"}).model
    for points, count in ((512, 2), (64, 3)):
        grid = finish(GridTask(model=small, axes=axes(points, count), encoding="uint8").job(limited=True))
        assert grid["labels"]["shape"] == [points] * count


def test_the_manual_states_every_limit():
    section = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8").partition("## Limits")[2]
    rows = [line.split("|")[1:4] for line in section.splitlines() if line.startswith("| `")]
    stated = {name.strip(" `"): re.sub(r"[, ]|s $", "", value) for name, value, _ in rows}
    written = {
        name: f"{value >> 20}MB" if name.endswith("BYTES") else str(value)
        for name, value in vars(limits).items()
        if name.isupper()
    }
    assert stated == written
