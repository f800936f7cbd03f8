"""A task that is still JSON. Reading a large one takes a while, so a worker does that, not the event loop."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json

from separatrix.arrays import collector_paused
from separatrix.task import Task

Kind = TypeVar("Kind", bound=Task, covariant=True)
MOST_FAULTS = 20


class Invalid(Exception):
    """Its one argument is a list of faults, each with a `type`, `loc` and `msg`."""


@dataclass(frozen=True)
class Unread(Generic[Kind]):
    kind: type[Kind]
    body: bytes

    @collector_paused()
    def read(self) -> Kind:
        try:
            return self.kind.model_validate(self._parsed())
        except ValidationError as error:
            # The input is left out: it may be huge, or a NaN that JSON cannot hold.
            faults = error.errors(include_url=False, include_context=False, include_input=False)[:MOST_FAULTS]
            raise Invalid([{**fault, "loc": ["body", *fault["loc"]]} for fault in faults]) from None

    def _parsed(self) -> Any:
        try:
            return from_json(self.body.removeprefix(b"\xef\xbb\xbf"))
        except ValueError as error:
            raise Invalid([{"type": "json_invalid", "loc": ["body"], "msg": f"This is not JSON: {error}."}]) from None
