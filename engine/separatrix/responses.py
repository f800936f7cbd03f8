"""Running a stack of models over any number of cases in bounded memory."""

from typing import Protocol, cast

import numpy as np

from separatrix.arrays import Floats, blocks
from separatrix.jobs import Job
from separatrix.models.arithmetic import is_within
from separatrix.models.base import Response
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.models.objective import ORDINARY


class Rows(Protocol):
    """An array, or something that makes its rows on demand."""

    def __len__(self) -> int: ...

    def __getitem__(self, rows: slice, /) -> Floats: ...


def respond(
    model: Model,
    weights: Floats,
    x: Rows,
    hidden: bool = False,
    unit: tuple[int, int] | None = None,
    rough: bool = False,
) -> Job[Response]:
    """weights: (networks, count). x: raw inputs (cases, inputs). Hidden outputs are kept only if asked for.

    With `unit`, a layer and a place in it, that unit's output stands for the model's. With `rough`, single
    precision will do.
    """
    pieces = []
    for block in blocks(len(x), len(weights) * model.breadth):
        features = model.encode(x[block])
        if rough and _suits_single_precision(model, weights, features):
            features = cast(Floats, features.astype(np.float32))
        response = model.respond(weights, features)
        if unit is not None:
            response = Response(response.hidden[unit[0]][:, [unit[1]]], None, [])
        pieces.append(response if hidden else response._replace(hidden=[]))
        yield None
    if len(pieces) == 1:
        return pieces[0]
    outputs, evidence, layers = zip(*pieces, strict=True)
    return Response(
        np.concatenate(outputs, axis=2),
        None if evidence[0] is None else np.concatenate(evidence, axis=2),
        [np.concatenate(layer, axis=2) for layer in zip(*layers, strict=True)],
    )


def _suits_single_precision(model: Model, weights: Floats, features: Floats) -> bool:
    """A step unit's ties need every digit."""
    is_smooth = isinstance(model, MLP) and "step" not in model.activations
    return is_smooth and is_within(features, ORDINARY) and is_within(weights, ORDINARY**2)
