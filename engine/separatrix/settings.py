"""The base of every setting that a caller sends, and the error that a bad one raises."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from separatrix import limits

Number = Annotated[float, Field(ge=-limits.MAGNITUDE, le=limits.MAGNITUDE)]
Seed = Annotated[int, Field(ge=0, lt=2**53)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Label = Annotated[int, Field(gt=-(2**53), lt=2**53)] | Name


class Settings(BaseModel):
    """Immutable settings that refuse unknown fields, so that a typo cannot pass for a default."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, frozen=True, use_attribute_docstrings=True, defer_build=True
    )


class Reply(BaseModel):
    """A result. Its JSON form is the body of the matching REST reply."""

    model_config = ConfigDict(use_attribute_docstrings=True, defer_build=True)


class InputError(ValueError):
    """Settings that are each valid but do not work together. `field` is a dotted path to the culprit."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return f"{self.field}: {self.message}"
