"""Turning a series into cases: a window of k values, τ apart, and the value τ after its last."""

from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset, Note, Series
from separatrix.settings import InputError, Settings


class Window(Settings):
    """Window i has the inputs i, i + τ, ..., i + (k - 1)τ and the target i + kτ."""

    tau: Annotated[int, Field(ge=1, le=limits.ROWS)] = 1
    """How far apart the values are, and so how far ahead the target is."""
    k: Annotated[int, Field(ge=1, le=limits.COLUMNS)] = 12
    """How many values a window holds."""

    def cases(self, column: Dataset) -> Dataset:
        """The windows over a data set of one column, oldest first. NaN marks a missing value."""
        if len(column.inputs) != 1:
            message = f"A window slides along one column, and there are {len(column.inputs)}. Choose one."
            raise InputError("data.inputs", message)
        values, span = column.x[:, 0], self.k * self.tau
        known = np.flatnonzero(~np.isnan(values))
        if len(known) == 0:
            raise InputError("data.series", "Every value is missing.")
        times = known[known >= known[0] + span]
        if len(times) == 0:
            message = f"A window and its target span {span + 1:,} values, and the series has only {len(known):,}."
            raise InputError("data.window", f"{message} Lower k or tau.")
        if len(times) * self.k > limits.CELLS:
            raise InputError("data.window.k", f"Windows × k is past the limit of {limits.CELLS:,}.")
        lags = np.arange(span, 0, -self.tau)
        series = Series(values, _carried_forward(values), times, lags)
        inputs = [f"t-{lag}" for lag in lags]
        x, targets = series.filled[times[:, None] - lags], values[times, None]
        return Dataset(x, inputs, targets=targets, series=series, notes=_gaps(len(values) - len(known)))


def _carried_forward(values: Floats) -> Floats:
    """Gaps take the last known value. Interpolating would let the future into a window."""
    return values[np.maximum.accumulate(np.where(np.isnan(values), 0, np.arange(len(values))))]


def _gaps(count: int) -> list[Note]:
    missing = "1 value is" if count == 1 else f"{count:,} values are"
    text = f"{missing} missing. In a window, a gap takes the last known value; it is never a target."
    return [{"code": "missing_values", "text": text}] if count else []
