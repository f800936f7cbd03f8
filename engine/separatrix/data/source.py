"""`Data`: where a run's cases come from."""

from collections import Counter
from dataclasses import replace
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, field_validator, model_validator

from separatrix import limits
from separatrix.arrays import Ints, Matrix, Vector
from separatrix.data.catalogue import CATALOGUE, DEFAULT_SIZE, Fixed
from separatrix.data.dataset import UNLABELLED, Dataset, Note, class_indices, natural_order, numbered_inputs
from separatrix.data.reconstruction import Reconstruction
from separatrix.data.splits import Split
from separatrix.data.windows import Window
from separatrix.settings import InputError, Label, Name, Number, Seed, Settings
from separatrix.tables.cases import Missing, TableCases
from separatrix.tables.encoding import as_numbers
from separatrix.tables.table import Table

FORMS = '{"name": "iris"}, {"table": table, "label": "species"} or {"x": rows, "labels": classes}'


class Data(Settings):
    """A built-in set by `name`, a `table`, a `series`, or `x` with `labels` (classes) or `targets` (numbers)."""

    name: Name | None = None
    """GET /datasets lists them."""
    size: Annotated[int, Field(ge=2, le=limits.ROWS)] | None = None
    """Points of a generated set; 500 if left out."""
    noise: Annotated[float, Field(ge=0, le=1)] | None = None
    """Standard deviation of the jitter on a generated set, as a share of half its width."""
    seed: Seed | None = None
    """Of a generated set; 0 if left out."""

    x: Matrix | None = None
    """One list of inputs a row. A flat list is one column."""
    labels: Annotated[list[Label | None], Field(max_length=limits.ROWS, fail_fast=True)] | None = None
    """Text or whole numbers. A blank row is left out, with a note."""
    classes: Annotated[list[Label], Field(min_length=2, max_length=limits.CLASSES)] | None = None
    """The order of the classes; natural order if left out."""
    targets: Matrix | None = None
    """One column an output."""
    series: Annotated[list[Number | None], Field(min_length=2, max_length=limits.ROWS, fail_fast=True)] | None = None
    """Evenly spaced values, oldest first; null where one is missing."""

    table: Table | None = None
    """As /tables returns it. Text inputs are one-hot encoded."""
    label: Name | None = None
    """The table's column of classes."""
    target: Name | Annotated[list[Name], Field(min_length=1, max_length=limits.TARGET_COLUMNS)] | None = None
    """The table's column of numbers to predict, or several."""
    missing: Missing | None = None
    """For a table's missing inputs: `fill` them from the training rows (the default), or `drop` their rows."""

    window: Window | None = None
    """Slide a window along a series, or along the one column of any other data. A series always has one."""
    reconstruct: Reconstruction | None = None
    """Make each row its own target, for an autoencoder."""
    same_units: bool | None = None
    """Whether all the inputs measure one thing, as pixels do. An MLP gives them one spread, and its targets one."""

    inputs: Annotated[list[Name], Field(min_length=1, max_length=limits.COLUMNS)] | None = None
    """The columns to use from a built-in set or a table, or the names of the columns of `x`. Left out, a table
    gives all its other columns but identifiers, constants and copies of the answer."""
    case_weights: Vector | None = None
    """One a row: how many times its loss counts."""
    split: Split | None = None
    """Left out, a built-in set uses its own split, and other data is all for training."""

    @model_validator(mode="before")
    @classmethod
    def _named_by_frame(cls, given: Any) -> Any:
        """In Python, a data frame as `x` names its own inputs."""
        if not isinstance(given, dict | cls):
            raise ValueError(f"send a dict, such as {FORMS}")
        if not (isinstance(given, dict) and hasattr(given.get("x"), "columns")):
            return given
        frame = given["x"]
        for name in frame.columns:
            values = np.asarray(frame[name])
            if values.dtype.kind not in "biuf" or np.isnan(values).any():
                raise ValueError(f'{name!r} has text or gaps; send the frame as "table", with its "label" or "target"')
        return {"inputs": [str(name) for name in frame.columns], **given}

    @field_validator("labels", mode="before")
    @classmethod
    def _from_array(cls, labels: Any) -> Any:
        """In Python, an array or a data frame's column will do; NaN is a blank."""
        if not hasattr(labels, "__array__"):
            return labels
        values = np.asarray(labels)
        gaps = np.asarray(labels.isna()) if hasattr(labels, "isna") else values != values
        return np.where(gaps, np.array(None), values).tolist()

    @field_validator("inputs", "target")
    @classmethod
    def _names_each_once(cls, names: Any) -> Any:
        if isinstance(names, list) and len(set(names)) < len(names):
            raise ValueError(f"{Counter(names).most_common(1)[0][0]!r} is listed twice; list it once")
        return names

    @field_validator("name")
    @classmethod
    def _is_built_in(cls, name: str | None) -> str | None:
        if name is not None and name not in CATALOGUE:
            raise ValueError(f"there is no such set; choose from {', '.join(CATALOGUE)}")
        return name

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(source is not None for source in (self.name, self.x, self.table, self.series)) != 1:
            raise ValueError(
                "send either the name of a built-in set, or x with labels or targets, or a table, or a series"
            )
        if self._slides:
            self._refuse(["labels", "targets", "classes", "reconstruct", "label", "target"], "only without a window")
        elif self.reconstruct is not None:
            self._refuse(["targets", "target"], "only without reconstruct")
        elif self.table is not None:
            if (self.label is None) == (self.target is None):
                raise ValueError("name the table's column of classes as label, or its column of numbers as target")
        elif self.name is None and (self.labels is None) == (self.targets is None):
            raise ValueError("send x with either labels (classes) or targets (numbers)")
        generated = self.name is not None and not isinstance(CATALOGUE[self.name], Fixed)
        self._refuse([] if generated else ["size", "noise", "seed"], "only to a generated set")
        self._refuse([] if self.name is None else ["labels", "targets", "classes"], "only to your own x")
        self._refuse(["label", "target", "missing"] if self.table is None else [], "only to a table")
        self._refuse([] if self.table is None else ["labels", "targets"], "only to your own x")
        self._refuse([] if self.targets is None and self.target is None else ["classes"], "only to labels")
        return self

    @property
    def _slides(self) -> bool:
        built_in_series = self.name is not None and CATALOGUE[self.name].group == "series"
        return built_in_series or self.series is not None or self.window is not None

    def _refuse(self, fields: list[str], scope: str) -> None:
        for field in fields:
            if getattr(self, field) is not None:
                raise ValueError(f"{field} applies {scope}; leave it out")

    def load(self) -> Dataset:
        """The cases, checked and split."""
        dataset = self.as_given()
        return dataset if self.reconstruct is None else self.reconstruct.cases(dataset)

    def as_given(self) -> Dataset:
        """The cases, checked and split, before `reconstruct` adds noise to them and drops their labels."""
        chosen = None
        if self.table is not None and not self._slides:
            targets = [self.target] if isinstance(self.target, str) else self.target or []
            chosen = TableCases(self.table, self.label, targets, self.inputs, self.missing or "fill")
            dataset = self._answers(chosen)
        else:
            dataset = self._own() if self.name is None else self._built_in(self.name)
        if self._slides:
            dataset = (self.window or Window()).cases(dataset)
        if self.same_units is not None:
            dataset = replace(dataset, same_units=self.same_units)
        if self.case_weights is not None:
            _one_per_row("case_weights", self.case_weights, dataset.x)
            if self.case_weights.min() < 0:
                raise InputError("data.case_weights", f"Row {self.case_weights.argmin()} is negative.")
        split = self.split or (CATALOGUE[self.name].split if self.name else None) or Split(test=0)
        strata = np.zeros(len(dataset.x), dtype=np.int64) if dataset.labels is None else dataset.labels
        if chosen is not None:
            strata = np.where(chosen.usable, strata, UNLABELLED)
        dataset = replace(dataset, case_weights=self.case_weights, parts=split.parts(strata, self._slides))
        dataset = replace(dataset, notes=dataset.notes + _notes(dataset))
        return dataset if chosen is None else chosen.encoded(dataset)

    def _answers(self, chosen: TableCases) -> Dataset:
        """A table's classes or targets, with no inputs yet."""
        x = np.empty((chosen.table.rows, 0))
        if self.label is not None:
            return Dataset(x, [], *_encoded(chosen.answers[0].as_labels(), self.classes))
        return Dataset(x, [], targets=chosen.targets if chosen.answers else None)

    def _built_in(self, name: str) -> Dataset:
        entry = CATALOGUE[name]
        if isinstance(entry, Fixed):
            dataset = entry.load()
        else:
            dataset = entry.draw(self.size or DEFAULT_SIZE, self.noise or 0, self.seed or 0)
        if self.inputs is None:
            return dataset
        for column in self.inputs:
            if column not in dataset.inputs:
                raise InputError("data.inputs", f"There is no {column!r}. Choose from {dataset.inputs}.")
        columns = [dataset.inputs.index(column) for column in self.inputs]
        return replace(dataset, x=dataset.x[:, columns], inputs=self.inputs)

    def _own(self) -> Dataset:
        if self.table is not None:
            names = self.inputs or [column.name for column in self.table.columns]
            columns = [self.table.column(name, "data.inputs") for name in names]
            x = np.column_stack([np.where(each.missing, np.nan, as_numbers(each, "data.inputs")) for each in columns])
            return Dataset(x, names)
        if self.x is None:
            return Dataset(np.array(self.series, dtype=np.float64)[:, None], self.inputs or ["series"])
        width = self.x.shape[1]
        if width > limits.COLUMNS:
            raise InputError("data.x", f"There are {width:,} columns; the limit is {limits.COLUMNS:,}.")
        inputs = self.inputs or numbered_inputs(width)
        if len(inputs) != width:
            raise InputError("data.inputs", f"There are {len(inputs)} names for {width} columns.")
        if self.labels is None:
            if self.targets is not None:
                _one_per_row("targets", self.targets, self.x)
            return Dataset(self.x, inputs, targets=self.targets)
        _one_per_row("labels", self.labels, self.x)
        return Dataset(self.x, inputs, *_encoded(self.labels, self.classes))


def _one_per_row(field: str, values: Any, x: Any) -> None:
    if len(values) != len(x):
        raise InputError(f"data.{field}", f"There are {len(values)} for {len(x)} rows. Send one a row.")


def _encoded(labels: list[Label | None], classes: list[Label] | None) -> tuple[Ints, list[Label]]:
    seen = {label for label in set(labels) if label is not None and str(label).strip()}
    if not seen:
        raise InputError("data.labels", "Every label is blank.")
    if len(seen) > limits.CLASSES:
        message = f"There are {len(seen):,} classes; the limit is {limits.CLASSES}. Predict them as numbers."
        raise InputError("data.labels", message)
    if max(len(str(label)) for label in seen) > limits.NAME_LENGTH:
        raise InputError("data.labels", f"The name of a class is past the limit of {limits.NAME_LENGTH} characters.")
    if classes is None:
        classes = natural_order(seen if all(isinstance(label, int) for label in seen) else map(str, seen))
    names = set(map(str, classes))
    if len(names) < len(classes):
        raise InputError("data.classes", "A class is listed twice.")
    if strangers := natural_order(label for label in seen if str(label) not in names):
        raise InputError("data.classes", f"The label {strangers[0]!r} is not among the classes.")
    return class_indices(labels, classes), classes


def _notes(dataset: Dataset) -> list[Note]:
    if dataset.labels is None or dataset.classes is None:
        return []
    notes: list[Note] = []
    blank = np.flatnonzero(dataset.labels == UNLABELLED)
    if len(blank):
        rows = ", ".join(map(str, blank[:10] + 1)) + (" and more" if len(blank) > 10 else "")
        notes.append(
            {"code": "blank_label", "text": f"Left out for having a blank label: row {rows}, counting from 1."}
        )
    trained = np.bincount(dataset.labels[dataset.train], minlength=len(dataset.classes))
    total = np.bincount(dataset.labels[dataset.labels != UNLABELLED], minlength=len(dataset.classes))
    for name, in_training, in_all in zip(dataset.classes, trained, total, strict=True):
        if in_all and not in_training:
            text = f"Class {name} has no training rows, so the model cannot learn it."
            notes.append({"code": "class_missing", "text": text})
        elif in_all == 1 and len(dataset.parts) > 1:
            text = f"Class {name} has only one row. It stays in training, so it is never tested."
            notes.append({"code": "rare_class", "text": text})
    return notes
