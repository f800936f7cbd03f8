"""Hidden space: where the last hidden layer puts the cases, and what it does to a mesh of the inputs."""

from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.analyses.response_table import AtWeights
from separatrix.frames import Line
from separatrix.grids import Axis, GridSettings
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.mlp import MLP
from separatrix.responses import respond
from separatrix.settings import InputError, Reply
from separatrix.task import refuse_if_large

MESH_DIGITS = 4


class HiddenFrame(TypedDict):
    points: list[list[Figure]]
    """[row][unit]"""
    mesh: list[list[list[Figure]]] | None
    """[j][i][unit], to four decimals: i runs up the first axis and j up the second."""
    lines: list[Line]
    """Each output's net input: constant + coefficients · the hidden outputs."""


class HiddenSpace(Reply):
    frames: list[HiddenFrame]


class HiddenSpaceTask(AtWeights):
    """The cases as the output units see them, and each output's line or plane among them."""

    axes: Annotated[list[Axis], Field(min_length=2, max_length=2)] | None = None
    """A mesh over two inputs, to be carried through the hidden layers. Other inputs are at their means."""

    def job(self, limited: bool = False) -> Job[HiddenSpace]:
        model, dataset, stack = self.prepared()
        if not isinstance(model, MLP) or not model.layers or model.skip:
            raise InputError("model", "Hidden space needs an mlp with a hidden layer and no skip links.")
        mesh = self._mesh()
        cases = len(dataset.x)
        numbers = len(stack) * ((cases + (mesh.size if mesh else 0)) * sum(model.sizes[1:]) + model.weight_count)
        refuse_if_large(numbers, "data", "Send fewer rows or frames, or a coarser mesh.")
        x = np.vstack([dataset.x, mesh.points(model)[:]]) if mesh else dataset.x
        images = (yield from respond(model, stack, x, hidden=True)).hidden[-1].mT
        frames: list[HiddenFrame] = [
            {
                "points": image[:cases].tolist(),
                "mesh": image[cases:].reshape(*mesh.shape, -1).round(MESH_DIGITS).tolist() if mesh else None,
                "lines": [{"constant": bias, "coefficients": rest} for bias, *rest in outputs.tolist()],
            }
            for image, outputs in zip(images, model.network.matrices(stack)[-1], strict=True)
        ]
        return HiddenSpace.model_construct(frames=frames)

    def _mesh(self) -> GridSettings | None:
        if self.axes is None:
            return None
        across, up = self.axes
        if across.input == up.input or across.points * up.points > limits.GRID_POINTS:
            raise InputError("axes", f"A mesh needs two different inputs and at most {limits.GRID_POINTS:,} points.")
        return GridSettings(axes=self.axes)
