"""What to know about a table before training on it."""

from collections import Counter
from typing import Annotated, Any

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset, Note, natural_order
from separatrix.data.features import Scaling
from separatrix.data.listing import Points, points_of
from separatrix.data.source import Data
from separatrix.data.splits import Split
from separatrix.jobs import Job
from separatrix.settings import InputError, Label, Name, Reply
from separatrix.tables.cases import Missing
from separatrix.tables.screening import REASONS, distinct, flag_of, holds_classes, likely_answer
from separatrix.tables.table import Column, Table
from separatrix.task import Task

SAMPLE_ROWS = 400
SAMPLE_INPUTS = 5
BINS = 12


class ColumnSummary(TypedDict):
    name: str
    type: str
    missing: int
    distinct: int
    first: list[Any]
    counts: list[int]
    """How its values are spread: the rows in each of some equal ranges, or with each of its commonest texts."""
    warning: str | None
    """Why it should not be an input."""


class Summary(Reply):
    rows: int
    columns: list[ColumnSummary]
    answer: str
    are_classes: bool
    inputs: list[str]
    class_counts: list[tuple[Label, int]]
    notes: list[Note]
    fault: str | None = None
    """Why these choices cannot be trained on, if they cannot."""
    sample: Points | None = None
    """Some rows of the inputs that say most about the answer, for a pair plot."""
    axes: list[int] = []
    """The best two of those, as places among the model's inputs."""


class SummaryTask(Task):
    """Describe each column, and check a choice of answer and inputs. What is left out is chosen for you."""

    table: Table
    answer: Name | None = None
    """The column to predict."""
    are_classes: bool | None = None
    """Whether the answer is a class (`label` in a run's data), or a number (`target`)."""
    inputs: Annotated[list[Name], Field(max_length=limits.COLUMNS)] | None = None
    missing: Missing = "fill"
    split: Split | None = None
    """That of the run to come, since its training rows decide the inputs and what fills a gap."""

    def job(self, limited: bool = False) -> Job[Summary]:
        table = self.table
        answer = table.column(self.answer, "answer") if self.answer is not None else likely_answer(table)
        are_classes = holds_classes(answer) if self.are_classes is None else self.are_classes
        columns = []
        for column in table.columns:
            columns.append(_described(column, answer, are_classes))
            yield None
        sound = [each["name"] for each in columns if not each["warning"] and each["name"] != answer.name]
        is_counted = are_classes and distinct(answer) <= limits.CLASSES
        counts = Counter(label for label in answer.as_labels() if label is not None) if is_counted else Counter()
        summary = Summary(
            rows=table.rows,
            columns=columns,
            answer=answer.name,
            are_classes=are_classes,
            inputs=sound if self.inputs is None else self.inputs,
            class_counts=[(label, counts[label]) for label in natural_order(counts)[:50]],
            notes=[],
        )
        try:
            return self._checked(summary)
        except InputError as error:
            return summary.model_copy(update={"fault": error.message})

    def _checked(self, summary: Summary) -> Summary:
        if len(summary.columns) == 1:
            raise InputError(
                "table", "One column leaves nothing to learn from. The lesson on time series can forecast it."
            )
        if not summary.inputs:
            raise InputError("inputs", "Choose at least one input.")
        if len(set(summary.inputs)) < len(summary.inputs):
            raise InputError("inputs", "An input is listed twice.")
        answer: dict[str, Any] = {"label" if summary.are_classes else "target": summary.answer}
        dataset = Data(table=self.table, inputs=summary.inputs, missing=self.missing, split=self.split, **answer).load()
        if len(dataset.classes or "ab") < 2:
            raise InputError("answer", "Every row has the same class, so there is nothing to separate.")
        rows = np.sort(np.random.default_rng(0).permutation(dataset.train)[:SAMPLE_ROWS])
        shown = _most_telling(dataset.sample(rows, list(range(len(dataset.inputs)))))[:SAMPLE_INPUTS]
        found = {"notes": dataset.notes, "sample": points_of(dataset.sample(rows, shown)), "axes": shown[:2]}
        return summary.model_copy(update=found)


def _most_telling(dataset: Dataset) -> list[int]:
    """The inputs in order of their correlation with the answer. Those that make poor axes come last."""
    answers = dataset.targets if dataset.labels is None else np.eye(len(dataset.classes or ()))[dataset.labels]
    assert answers is not None
    x, y = (Scaling.of(values.T).apply(values.T) for values in (dataset.x, answers))
    strength = np.square(x @ y.T).sum(axis=1)
    return sorted(range(len(x)), key=lambda index: (_is_poor_axis(x[index]), -strength[index]))


def _is_poor_axis(values: Floats) -> bool:
    """Whether it has few values, or one that most rows share."""
    counts = np.unique(values, return_counts=True)[1]
    return len(counts) < 5 or bool(counts.max() > len(values) / 2)


def _counts(column: Column) -> list[int]:
    present = column.values[~column.missing]
    if column.type == "text":
        return [count for _, count in Counter(present.tolist()).most_common(BINS)]
    if len(present) == 0:
        return []
    if np.ptp(present) < 2**53 and not (present % 1).any():
        # Each bar covers as many whole numbers as the next, or some would seem rare or absent.
        return np.bincount(((present - present.min()) // (np.ptp(present) // BINS + 1)).astype(np.int64)).tolist()
    shares = (present - present.min()) / (np.ptp(present) or 1)
    return np.histogram(shares, BINS, (0, 1))[0].tolist()


def _described(column: Column, answer: Column, are_classes: bool) -> ColumnSummary:
    flag = None if column is answer else flag_of(column, [answer], are_classes)
    return {
        "name": column.name,
        "type": column.type,
        "missing": int(column.missing.sum()),
        "distinct": distinct(column),
        "first": [
            None if gap else value for value, gap in zip(column.values[:4].tolist(), column.missing, strict=False)
        ],
        "counts": _counts(column),
        "warning": flag and REASONS[flag],
    }
