"""Figures for notebooks."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from separatrix.data.listing import points_of
from separatrix.data.source import Data
from separatrix.functions import grid
from separatrix.inference import with_data
from separatrix.models.kinds import Model
from separatrix.settings import InputError
from separatrix.task import Plain

COLOURS = "#2467d6 #e57a0e #0e9a68 #cf539b #a68d00 #1ba4cc #cc3a2a #7b55d9 #865a31 #66717f #6f9c10 #243a80".split()  # noqa: SIM905
MARKERS = "circle triangle-up square diamond triangle-down star cross x triangle-right pentagon triangle-left".split()  # noqa: SIM905
POINTS = 200


def plot_regions(model: Model | Plain, data: Data | Plain, inputs: Sequence[int | str] = (0, 1)) -> Any:
    """A Plotly figure of a fitted model over two inputs, by name or number, with the data's points.

    Held-out points are hollow. With more inputs it is a slice, with the others at their training means.
    """
    from plotly import graph_objects as go  # type: ignore[import-untyped]

    fitted, dataset = with_data(TypeAdapter(Model).validate_python(model), Data.model_validate(data))
    points = points_of(dataset)
    if len(inputs) != 2 or not all(each in points.inputs or each in range(len(points.inputs)) for each in inputs):
        raise InputError("inputs", f"Choose two of {points.inputs}, by name or by number.")
    shown = [points.inputs.index(each) if isinstance(each, str) else each for each in inputs]
    axes = [{"input": i, "min": points.bounds[i][0], "max": points.bounds[i][1], "points": POINTS} for i in shown]
    picture = grid(fitted, axes)
    across, up = (np.linspace(axis["min"], axis["max"], POINTS) for axis in axes)
    figure = go.Figure(go.Heatmap(x=across, y=up, hoverinfo="skip", **_shading(picture)))
    for boundary in picture["boundaries"]:
        x, y = np.transpose(boundary["points"])
        figure.add_scatter(x=x, y=y, mode="lines", line_color="#1b1f2a", showlegend=False, hoverinfo="skip")
    labels = np.zeros(len(dataset.x), dtype=np.int64) if dataset.labels is None else dataset.labels
    for label, name in enumerate(dataset.classes or ["cases"]):
        for part, rows in dataset.parts.items():
            x, y = dataset.x[rows[labels[rows] == label]][:, shown].T
            symbol = MARKERS[label % len(MARKERS)] + ("" if part == "train" else "-open")
            marker = {
                "symbol": symbol,
                "size": 8,
                "color": COLOURS[label % len(COLOURS)] if dataset.classes else "#1b1f2a",
            }
            figure.add_scatter(x=x, y=y, mode="markers", marker=marker, name=f"{_text(name)} ({part})")
    title = "A slice: the other inputs are at their training means" if len(points.inputs) > 2 else None
    names = {f"{axis}axis_title": _text(points.inputs[i]) for axis, i in zip("xy", shown, strict=True)}
    return figure.update_layout(
        template="simple_white", title=title, width=720, height=600, legend_orientation="h", **names
    )


def _shading(picture: Any) -> dict[str, Any]:
    if picture["classes"] is None:
        return {"z": np.array(picture["outputs"])[..., 0], "colorscale": [COLOURS[0], "#ffffff", COLOURS[1]]}
    colours = [COLOURS[label % len(COLOURS)] for label in range(len(picture["classes"]))]
    return {
        "z": picture["labels"],
        "colorscale": colours,
        "zmin": 0,
        "zmax": len(colours) - 1,
        "opacity": 0.25,
        "showscale": False,
    }


def _text(name: object) -> str:
    """Plotly reads its labels as HTML."""
    return html.escape(str(name), quote=False)
