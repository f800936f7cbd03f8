"""A task is a request together with the work that answers it. Python and REST run the same tasks."""

from abc import abstractmethod
from typing import Any

from pydantic import ValidationError, model_validator

from separatrix import limits
from separatrix.jobs import Job, finish
from separatrix.remedies import remedy_for
from separatrix.settings import InputError, Reply, Settings

Plain = dict[str, Any]


class Task(Settings):
    @model_validator(mode="before")
    @classmethod
    def _model_is_not_a_reply(cls, request: Any) -> Any:
        model = request.get("model") if isinstance(request, dict) else None
        if isinstance(model, dict) and "model" in model:
            raise ValueError('the model is a whole reply; send only its "model"')
        return request

    @abstractmethod
    def job(self, limited: bool = False) -> Job[Any]:
        """The work. A server sets `limited`, so that no caller can take too much of its time."""


def answer(task: type[Task], /, **request: Any) -> Any:
    """Check a request and work it to its end, as the library's functions do."""
    if isinstance(request.get("model"), Reply):
        raise InputError("model", "This is a whole result. Pass its model, as in fit.model.")
    try:
        checked = task.model_validate(request)
    except ValidationError as error:
        for remedy in dict.fromkeys(filter(None, map(remedy_for, error.errors()))):
            error.add_note(remedy)
        raise
    return finish(checked.job())


def refuse_if_large(numbers: int, field: str, remedy: str = "Send fewer rows.") -> None:
    if numbers > limits.REPLY_NUMBERS:
        raise InputError(field, f"That takes {numbers:,} numbers; the limit is {limits.REPLY_NUMBERS:,}. {remedy}")


def refuse_if_long(seconds: float, field: str, remedy: str, limit: float = limits.JOB_SECONDS) -> None:
    if seconds > limit:
        raise InputError(field, f"That could take {seconds:,.0f} s; the server's limit is {limit} s. {remedy}")
