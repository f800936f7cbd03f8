"""What a frame tells of a support vector machine: its support vectors, its margin and its dual."""

import numpy as np
from typing_extensions import TypedDict

from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.svm import SVM, margin_of


class Machine(TypedDict):
    """One class against the rest, in scaled units. Two classes have one machine, for the second."""

    support: list[int]
    """The data rows whose multipliers are not 0."""
    alpha: list[Figure]
    """Their multipliers."""
    at_limit: int
    """How many of those have reached C: such points may lie inside the margin, or beyond the boundary."""
    t: Figure
    w: list[Figure] | None
    """For the linear kernel."""
    margin: float | None
    """1 / |w|, in the kernel's own space."""
    alpha_sum: Figure
    half_squared_norm: Figure
    dual: Figure
    """Σ α - ½ |w|²"""


def machines(model: SVM, dataset: Dataset, weights: Floats) -> Job[list[list[Machine]]]:
    """For each row of `weights`. A model that was trained on other data names places among its own rows."""
    is_own = model.has_rows_of(dataset)
    rows = dataset.train if is_own else np.arange(len(model.row_labels or ()))
    caps = (model.c or np.inf) * (dataset.case_weights[rows] if is_own and dataset.case_weights is not None else 1)
    described = []
    for stack in weights[:, None]:
        [alphas], [thresholds] = model.unpack(stack)
        normals = model.normals(stack)[0].tolist() if model.kernel == "linear" else [None] * len(alphas)
        columns = zip(alphas, thresholds.tolist(), normals, model.squared_norms(stack)[0].tolist(), strict=True)
        described.append(
            [
                Machine(
                    support=rows[alpha != 0].tolist(),
                    alpha=alpha[alpha != 0].tolist(),
                    at_limit=int(np.count_nonzero((alpha >= caps) & (alpha > 0))),
                    t=t,
                    w=w,
                    margin=margin_of(squared_norm),
                    alpha_sum=float(alpha.sum()),
                    half_squared_norm=squared_norm / 2,
                    dual=float(alpha.sum()) - squared_norm / 2,
                )
                for alpha, t, w, squared_norm in columns
            ]
        )
        yield None
    return described
