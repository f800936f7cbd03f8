"""Making cases of a table's rows."""

from dataclasses import replace
from typing import Literal

import numpy as np

from separatrix.arrays import Bools, Floats
from separatrix.data.dataset import Dataset, Note
from separatrix.settings import InputError
from separatrix.tables.encoding import ColumnCode, as_numbers, encode, inputs_of
from separatrix.tables.screening import REASONS, flag_of
from separatrix.tables.table import Column, Table

Missing = Literal["fill", "drop"]


class TableCases:
    """Which columns and rows are used. The inputs can only be encoded once the training rows are known."""

    def __init__(
        self, table: Table, label: str | None, targets: list[str], inputs: list[str] | None, missing: Missing
    ) -> None:
        self.table = table
        field, names = ("data.target", targets) if label is None else ("data.label", [label])
        self.answers = [table.column(name, field) for name in names]
        self.notes: list[Note] = []
        others = [column for column in table.columns if column.name not in names]
        self.flags = {column.name: flag_of(column, self.answers, label is not None) for column in others}
        if set(names) & set(inputs or ()):
            raise InputError("data.inputs", "The answer cannot also be an input. Leave it out of the inputs.")
        self.inputs = [table.column(name, "data.inputs") for name in inputs or self._sound(others)]
        for name, flag in self.flags.items():
            if flag and not inputs:
                self.notes.append({"code": flag, "text": f"Left out {name!r}: {REASONS[flag]}."})
            elif flag and inputs and name in inputs:
                self.notes.append({"code": flag, "text": f"{name!r} is an input, although {REASONS[flag]}."})
        self.usable = np.ones(table.rows, dtype=np.bool_)
        self._drop([] if label is not None else self.answers, "no target")
        self._drop(self.inputs if missing == "drop" else [], "a missing input")

    def _sound(self, columns: list[Column]) -> list[str]:
        if sound := [column.name for column in columns if not self.flags[column.name]]:
            return sound
        reasons = "".join(f" {name!r}: {REASONS[flag]}." for name, flag in list(self.flags.items())[:5] if flag)
        raise InputError("data.inputs", f"No column is left to learn from.{reasons}")

    def _drop(self, columns: list[Column], reason: str) -> None:
        dropped: Bools = self.usable & np.any([column.missing for column in columns], axis=0)
        if count := int(dropped.sum()):
            rows = ", ".join(map(str, np.flatnonzero(dropped)[:10] + 1)) + (" and more" if count > 10 else "")
            text = f"Left out {count:,} of the rows for {reason}: row {rows}, counting from 1."
            self.notes.append({"code": "dropped", "text": text})
        self.usable &= ~dropped
        if not self.usable.any():
            raise InputError("data", f"Every row has {reason}, so none is left to learn from.")

    @property
    def targets(self) -> Floats:
        """A row with no target joins no part, so what stands in for its target is never used."""
        targets = np.column_stack([as_numbers(column, "data.target") for column in self.answers])
        return np.where(self.usable[:, None], targets, targets[self.usable][0])

    def encoded(self, dataset: Dataset) -> Dataset:
        encoding = [ColumnCode.learnt(column, dataset.train) for column in self.inputs]
        return with_encoding(replace(dataset, table=self.table, notes=self.notes + dataset.notes), encoding)


def with_encoding(dataset: Dataset, encoding: list[ColumnCode]) -> Dataset:
    assert dataset.table is not None
    x, notes = encode(dataset.table, encoding, np.concatenate(list(dataset.parts.values())), "data.table")
    earlier = [note for note in dataset.notes if note["code"] not in ("filled", "unseen")]
    return replace(dataset, x=x, inputs=inputs_of(encoding), encoding=encoding, notes=earlier + notes)
