"""Dividing rows into the parts train, validation and test."""

from itertools import pairwise
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from separatrix import limits
from separatrix.arrays import Ints
from separatrix.data.dataset import UNLABELLED, Part
from separatrix.settings import InputError, Seed, Settings

Share = Annotated[float, Field(ge=0, lt=1)]
Rows = Annotated[list[Annotated[int, Field(ge=0, lt=limits.ROWS)]], Field(max_length=limits.ROWS)]
DEFAULT_TEST_SHARE = 0.2


class Split(Settings):
    """Rows to hold out, as shares drawn from every class alike or as lists of row numbers.

    The shares of a series are its last rows: training comes first, then validation, then test.
    """

    test: Share | Rows | None = None
    """Left out, it is 0.2, or all the remaining rows if `train` is listed."""
    validation: Share | Rows = 0
    """With this part, an MLP stops early."""
    train: Rows | None = None
    """Left out, it is all the remaining rows."""
    seed: Seed = 0
    """Decides which rows a share takes."""

    @model_validator(mode="after")
    def _leaves_training_rows(self) -> Self:
        if sum(share for share in self._held_out().values() if not isinstance(share, list)) >= 1:
            raise ValueError("the test and validation shares leave nothing to train on; lower one of them")
        return self

    def _held_out(self) -> dict[Part, float | list[int]]:
        usual = DEFAULT_TEST_SHARE if self.train is None else 0
        return {"validation": self.validation, "test": usual if self.test is None else self.test}

    def parts(self, strata: Ints, in_time_order: bool = False) -> dict[Part, Ints]:
        """The rows of each part that has any. `strata` is each row's class; UNLABELLED rows join no part."""
        held_out = self._held_out()
        listed = {name: rows for name, rows in held_out.items() if isinstance(rows, list)}
        parts = _checked(listed if self.train is None else {"train": self.train, **listed}, strata)
        free = strata != UNLABELLED
        usable = int(free.sum())
        for rows in parts.values():
            free[rows] = False
        rng = np.random.default_rng(self.seed)
        # The test part is drawn first, so that adding a validation part does not move it.
        for name, share in reversed(held_out.items()):
            if not isinstance(share, list) and share > 0:
                rows, count = np.flatnonzero(free), max(1, round(share * usable))
                parts[name] = rows[1:][-count:] if in_time_order else _draw(rows, strata, count, rng)
                free[parts[name]] = False
        if self.train is None:
            parts["train"] = np.flatnonzero(free)
        elif self.test is None:
            parts["test"] = np.flatnonzero(free)
        if len(parts["train"]) == 0:
            raise InputError("data.split", "No rows are left to train on. Hold fewer out.")
        order: tuple[Part, ...] = ("train", "validation", "test")
        parts = {name: parts[name] for name in order if len(parts.get(name, ()))}
        if in_time_order:
            _check_time_order(parts)
        return parts


def _check_time_order(parts: dict[Part, Ints]) -> None:
    for (earlier, past), (later, future) in pairwise(parts.items()):
        if past.max() > future.min():
            message = f"Row {past.max()} ({earlier}) comes after row {future.min()} ({later})."
            raise InputError("data.split", f"{message} A series is split in time order: hold out its last rows.")


def _checked(listed: dict[Part, list[int]], strata: Ints) -> dict[Part, Ints]:
    parts = {name: np.array(rows, dtype=np.int64) for name, rows in listed.items()}
    uses = np.zeros(len(strata), dtype=np.int64)
    for name, rows in parts.items():
        if len(rows) and rows.max() >= len(strata):
            message = f"Row {rows.max()} does not exist: the rows count from 0 to {len(strata) - 1}."
            raise InputError(f"data.split.{name}", message)
        uses += np.bincount(rows, minlength=len(strata))
        if uses.max() > 1:
            raise InputError(f"data.split.{name}", f"Row {uses.argmax()} is listed twice. List it once.")
    return {name: rows[strata[rows] != UNLABELLED] for name, rows in parts.items()}


def _draw(rows: Ints, strata: Ints, count: int, rng: np.random.Generator) -> Ints:
    """Up to `count` of `rows`, from each class in proportion, never taking the last row of a class."""
    rows = rng.permutation(rows)
    rows = rows[np.argsort(strata[rows], kind="stable")]
    _, first, sizes = np.unique(strata[rows], return_index=True, return_counts=True)
    rank, size = np.arange(len(rows)) - np.repeat(first, sizes), np.repeat(sizes, sizes)
    spare = rank < size - 1
    # Each class lines its rows up evenly between 0 and 1, so any cut takes the same share of each.
    queue = np.argsort(((rank + 0.5) / size)[spare], kind="stable")
    return np.sort(rows[spare][queue[:count]])
