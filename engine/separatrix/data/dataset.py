"""Cases in memory, ready to train on."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats, Ints
from separatrix.settings import Label

if TYPE_CHECKING:
    from separatrix.tables.encoding import ColumnCode
    from separatrix.tables.table import Table

Part = Literal["train", "validation", "test"]
UNLABELLED = -1


class Note(TypedDict):
    """Something that a student should know: `code` is for programs and `text` for people."""

    code: str
    text: str


class Series(NamedTuple):
    """The series behind a set of windows. Row r has the inputs filled[times[r] - lags]."""

    values: Floats
    """NaN where missing."""
    filled: Floats
    times: Ints
    """The place in the series of each row's target."""
    lags: Ints


@dataclass(frozen=True)
class Dataset:
    """Cases with either `labels` or `targets`.

    x: (rows, inputs). labels: (rows,) indices into `classes`. targets: (rows, outputs).
    """

    x: Floats
    inputs: list[str]
    labels: Ints | None = None
    classes: list[Label] | None = None
    targets: Floats | None = None
    case_weights: Floats | None = None
    parts: dict[Part, Ints] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    same_units: bool = False
    """Whether all the inputs measure one thing, as pixels do."""
    series: Series | None = None
    table: "Table | None" = None
    """The user's table, from which `encoding` made `x`."""
    encoding: "list[ColumnCode] | None" = None

    def sample(self, rows: Ints, inputs: list[int]) -> "Dataset":
        """Some rows and inputs, all as training rows."""
        labels = None if self.labels is None else self.labels[rows]
        targets = None if self.targets is None else self.targets[rows]
        names = [self.inputs[index] for index in inputs]
        return Dataset(
            self.x[rows][:, inputs], names, labels, self.classes, targets, parts={"train": np.arange(len(rows))}
        )

    @property
    def train(self) -> Ints:
        return self.parts["train"]


def numbered_inputs(count: int) -> list[str]:
    return [f"x{number}" for number in range(1, count + 1)]


def natural_order(labels: Iterable[Label]) -> list[Label]:
    """Distinct labels as a person would sort them: 1, 2, 10 and a2, a10, B."""

    def key(label: Label) -> tuple[list[str | float], str]:
        pieces = re.split(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)", str(label)[: limits.NAME_LENGTH].casefold())
        return [float(piece) if place % 2 else piece for place, piece in enumerate(pieces)], str(label)

    return sorted(set(labels), key=key)


def class_indices(labels: Sequence[Label | None], classes: Sequence[Label]) -> Ints:
    """Each label's place among `classes`, or UNLABELLED. The number 1 and the text "1" are one class."""
    place = {str(name): index for index, name in enumerate(classes)}
    known = {label: place.get(str(label), UNLABELLED) for label in set(labels) if label is not None}
    return np.array([UNLABELLED if label is None else known[label] for label in labels], dtype=np.int64)
