"""A stack of networks on its way downhill: a method's state, the step limit and early stopping."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from separatrix.arrays import Bools, Floats, Ints
from separatrix.methods.base import CONVERGED, DIVERGED, EARLY_STOP, RUNNING, NetworkMethod, StatusName
from separatrix.methods.choice import Method
from separatrix.methods.early_stopping import Best
from separatrix.models.objective import Objective

STATUS_NAMES: dict[int, StatusName] = {CONVERGED: "converged", EARLY_STOP: "early_stop", DIVERGED: "diverged"}
FULLNESS = 0.96
"""Copying a stack costs more than carrying a few finished networks. They stay until the rest fall to this share."""


class Finished(NamedTuple):
    """Networks that have ended, with their places in the stack as it started."""

    places: Ints
    weights: Floats
    value: Floats
    steps: Ints
    status: list[StatusName]


class Descent:
    """Callers silence NumPy's warnings: overflow is an outcome here, which the status reports."""

    def __init__(self, objective: Any, method: Method, weights: Floats, validation: Objective | None = None) -> None:
        self.objective = objective
        self.method = method
        self.max_steps = method.max_steps or 0
        self._working = objective
        if isinstance(method, NetworkMethod):
            self._working = method.quickened(objective)
        self._is_rough = self._working is not objective and self._working.cases is not objective.cases
        self.state: Any = method.start(self._working, weights)
        self.places = np.arange(len(weights))
        self.is_wanted = np.ones(len(weights), dtype=bool)
        """False for a network whose result has been given, but which has yet to leave the stack."""
        self.validation = validation
        self.best = None
        if validation is not None and isinstance(method, NetworkMethod) and method.early_stop:
            self.best = Best.at_start(validation, self.state)

    def update(self) -> None:
        if self.best is None:
            self.method.update(self._working, self.state)
            return
        assert self.validation is not None
        assert isinstance(self.method, NetworkMethod)
        before = self.state.steps.copy()
        self.method.update(self._working, self.state)
        if len(stepped := np.flatnonzero(self.state.steps > before)):
            self.best.judge(self.validation, self.state, stepped, self.method.patience)

    @property
    def ended(self) -> Bools:
        return (self.state.status != RUNNING) | (self.state.steps >= self.max_steps)

    def status(self, network: int = 0) -> StatusName:
        return self._named(self.state.status[network], self.state.steps[network])

    def _named(self, status: int, steps: int) -> StatusName:
        if status:
            return STATUS_NAMES[status]
        return "limit" if steps >= self.max_steps else "running"

    def arrays(self) -> dict[str, NDArray[Any]]:
        """Everything that changes as the descent goes on."""
        return {**self.state.arrays(), **(self.best.arrays() if self.best else {})}

    def weights(self, networks: Ints) -> Floats:
        """Where these networks stand. Those that have ended under early stopping are back at their best."""
        weights = self.state.weights[networks]
        if self.best is not None:
            restored = (self.ended & (self.state.status != DIVERGED))[networks]
            weights[restored] = self.best.best_weights[networks[restored]]
        return weights

    def results(self, networks: Ints) -> Finished:
        state = self.state
        weights, value = self.weights(networks), state.value[networks]
        if self.best is not None or self._is_rough:
            value = self.objective.of_networks(networks).value(weights)
        status = list(map(self._named, state.status[networks].tolist(), state.steps[networks].tolist()))
        return Finished(self.places[networks], weights, value, state.steps[networks], status)

    def to_the_end(self) -> Iterator[Finished | None]:
        """Train every network, yielding after each update with those that it ended."""
        while True:
            [ended], finished = (self.ended & self.is_wanted).nonzero(), None
            if len(ended):
                finished = self.results(ended)
                self.is_wanted[ended] = False
                if np.count_nonzero(self.is_wanted) < FULLNESS * len(self.places):
                    self._keep(np.flatnonzero(self.is_wanted))
            yield finished
            if not len(self.places):
                return
            self.update()

    def _keep(self, networks: Ints) -> None:
        exact = self._working is self.objective
        self.objective = self.objective.of_networks(networks)
        self._working = self.objective if exact else self._working.of_networks(networks)
        self.state = self.state.take(networks)
        self.places, self.is_wanted = self.places[networks], self.is_wanted[networks]
        self.best = self.best and self.best.take(networks)
