"""The state that every method keeps, and what every method can do."""

from abc import abstractmethod
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Bools, Floats, Ints
from separatrix.models.arithmetic import taken
from separatrix.models.objective import Objective
from separatrix.settings import Settings

StatusName = Literal["running", "converged", "limit", "early_stop", "diverged"]
Rate = Annotated[float, Field(gt=0, le=1e6)]

RUNNING, CONVERGED, EARLY_STOP, DIVERGED = range(4)
GROWTH = 100
"""A run has diverged once its error is this many times that of its start, or of all-zero weights."""


@dataclass
class Stack:
    """Named arrays whose first axis says which network."""

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def take(self, networks: Ints) -> Self:
        return type(self)(**{name: taken(array, networks) for name, array in self.arrays().items()})

    @cached_property
    def alone(self) -> Self:
        """A stack of one, seen without that axis. NumPy is far quicker on a number than on an array of one."""
        return type(self)(**{name: array[0, ...] for name, array in self.arrays().items()})


@dataclass
class State(Stack):
    """All that is needed to go on. A method's update changes it in place."""

    weights: Floats
    value: Floats
    """The error that the method is lowering."""
    steps: Ints
    status: Ints


def zeros(weights: Floats) -> Ints:
    """A counter for each network."""
    return np.zeros(len(weights), dtype=np.int64)


def move_if_finite(state: State, weights: Floats, usable: Bools) -> Bools:
    """Take a step, except where it overflowed: those networks keep their last finite weights."""
    usable = usable & (np.abs(weights).max(axis=-1) <= limits.MAGNITUDE)
    np.copyto(state.weights, weights, where=usable[..., None])
    state.status[~usable] = DIVERGED
    state.steps += 1
    return usable


class BaseMethod(Settings):
    step_name: ClassVar[str] = "step"
    max_steps: Annotated[int, Field(ge=0, le=limits.STEPS)] | None = None
    """For the whole run; 0 only evaluates. Left out, it suits the method and the size of the job."""

    @abstractmethod
    def settled(self, cases: int, weights: int) -> Self:
        """This method with its defaults filled in for a job of this size."""

    @abstractmethod
    def start(self, objective: Any, weights: Floats) -> State: ...

    @abstractmethod
    def update(self, objective: Any, state: Any) -> None:
        """Move every network of the stack on, by one step at most."""

    def pass_over(self, objective: Any, state: Any, most: int) -> None:
        """Count up to `most` of a lone network's next steps as taken, where they are known to change nothing."""

    @abstractmethod
    def seconds_a_step(self, cases: int, weights: int) -> float:
        """A rough cost, good enough to refuse a job that would take far too long."""

    @abstractmethod
    def reason(self, status: StatusName, objective: Any, state: Any) -> str:
        """Why the first network of the stack has ended, for a student."""

    def _defaults(self, **defaults: Any) -> Self:
        missing = {name: value for name, value in defaults.items() if getattr(self, name) is None}
        return self.model_copy(update=missing)


class NetworkMethod(BaseMethod):
    """A method that trains an MLP by its gradient."""

    early_stop: bool = True
    """With a validation part: stop when its loss no longer falls, and restore the best step."""
    patience: Annotated[int, Field(ge=1, le=limits.STEPS)] = 100
    """How many steps to wait for a lower validation loss."""

    def quickened(self, objective: Objective) -> Objective:
        """The objective in the form that this method works on quickest."""
        return objective.in_single_precision()


def pass_seconds(cases: int, weights: int) -> float:
    """Roughly what one forward and backward pass costs."""
    return 3e-5 + cases * (3e-8 + weights * 4e-10)
