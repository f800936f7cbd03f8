"""Running a stack of models over any number of cases in bounded memory."""

import numpy as np

from separatrix.arrays import Floats, blocks
from separatrix.jobs import Job
from separatrix.models.base import Response
from separatrix.models.kinds import Model


def respond(model: Model, weights: Floats, x: Floats, hidden: bool = False) -> Job[Response]:
    """weights: (networks, count). x: raw inputs (cases, inputs). Hidden outputs are kept only if asked for."""
    pieces = []
    for block in blocks(len(x), len(weights) * model.breadth):
        response = model.respond(weights, model.encode(x[block]))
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
