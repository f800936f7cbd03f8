"""The base of every setting that a caller sends, and the error that a bad one raises."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from separatrix import limits

Number = Annotated[float, Field(ge=-limits.MAGNITUDE, le=limits.MAGNITUDE)]
Seed = Annotated[int, Field(ge=0, lt=2**53)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Label = Annotated[int, Field(gt=-(2**53), lt=2**53)] | Name


class _Elided(str):
    __repr__ = str.__str__


class _Brief(BaseModel):
    def __repr_args__(self) -> Iterator[tuple[str | None, Any]]:
        """What is unset or long is left out, so that a notebook does not print a wall of weights."""
        for name, value in super().__repr_args__():
            if value is not None:
                is_long = isinstance(value, list) and len(value) > 20
                yield name, _Elided(f"<{len(value):,} items>") if is_long else value


class Settings(_Brief):
    """Immutable settings that refuse unknown fields, so that a typo cannot pass for a default."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True, defer_build=True)


class Reply(_Brief):
    """A result. Its JSON form is the body of the matching REST reply."""

    model_config = ConfigDict(defer_build=True)


class InputError(ValueError):
    """Settings that are each valid but do not work together. `field` is a dotted path to the culprit."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return f"{self.field}: {self.message}"
