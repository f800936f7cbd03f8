"""What the studies share: training many networks of one shape as stacks, in bounded memory and time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from separatrix import limits
from separatrix.arrays import Floats, Ints, blocks
from separatrix.data.dataset import Dataset
from separatrix.data.source import Data
from separatrix.descent import Descent, Finished
from separatrix.methods.bfgs import BFGS
from separatrix.methods.choice import Method, method_for
from separatrix.models.mlp import MLP
from separatrix.settings import InputError, Reply
from separatrix.task import Task, refuse_if_long

STACK_NUMBERS = 400_000
"""A stack works on about this many numbers at once, so that they stay in the processor's cache."""


class Study(Task):
    data: Data
    model: MLP
    method: Method | None = None
    """Left out, one is chosen for the model and its size. `max_steps` applies to each fit."""


class Progress(Reply):
    done: int
    total: int


class Trainer:
    """Fits one model from many starts. Each fit ends on the same bits as it would alone."""

    def __init__(self, model: MLP, dataset: Dataset, method: Method | None) -> None:
        self.model, self.dataset = model.prepared(dataset)
        self.cases, self.count = len(self.dataset.train), self.model.weight_count
        self.method = method_for(self.model, self.cases, method)
        self.max_steps = self.method.max_steps or 0
        memory = self.count * (self.count if isinstance(self.method, BFGS) else 40)
        self._numbers_a_network = self.cases * sum(self.model.sizes) + memory

    def seconds(self, fits: int) -> float:
        """Roughly, if every fit takes all its steps. A stack pays for calling NumPy once, not once a network."""
        calls = self.method.seconds_a_step(self.cases, 0)
        arithmetic = self.method.seconds_a_step(self.cases, self.count) - calls + 3e-8 * self.cases + 1e-6
        return max(1, self.max_steps) * (len(self._stacks(fits)) * calls + fits * arithmetic)

    def drawn(self, offsets: Ints) -> Floats:
        """The start weights of the model's seed plus each offset."""
        return np.array([self.model.draw(self.model.seed + offset) for offset in offsets.tolist()])

    def train(
        self,
        fits: int,
        starts: Callable[[Ints], Floats],
        decays: Floats | None = None,
        watch: Callable[[Ints, Ints, Floats], None] | None = None,
    ) -> Iterator[Finished | None]:
        """Yields after each update, with the fits that it ended.

        `starts` gives the start weights of some fits, and `decays` has a number for each fit. After each
        update, `watch` is shown the fits that go on, their steps and their objectives.
        """
        objective = self.model.objective(self.dataset)
        validation = self.model.objective(self.dataset, "validation") if "validation" in self.dataset.parts else None
        for stack in self._stacks(fits):
            places = np.arange(*stack.indices(fits))
            if decays is not None:
                objective = replace(objective, decay=decays[stack, None].repeat(self.count, axis=1))
            descent = Descent(objective, self.method, starts(places), validation)
            for finished in descent.to_the_end():
                if watch is not None:
                    going, state = descent.is_wanted, descent.state
                    watch(places[descent.places[going]], state.steps[going], state.value[going])
                yield finished and finished._replace(places=places[finished.places])

    def _stacks(self, fits: int) -> list[slice]:
        return blocks(fits, self._numbers_a_network, STACK_NUMBERS)


def received(model: dict[str, Any]) -> MLP:
    """A share's model. What the study itself worked out may lie past the limits on a request, so is not checked."""
    worked_out = {name: model[name] for name in ("weights", "seed")}
    return MLP.model_validate({**model, "weights": None, "seed": 0}).model_copy(update=worked_out)


def refuse_if_many(fits: int, field: str) -> None:
    if fits > limits.STUDY_FITS:
        raise InputError(field, f"That is {fits:,} networks; the limit is {limits.STUDY_FITS:,} a study.")


def refuse_if_slow(trainers: list[Trainer], fits_each: int, field: str) -> None:
    longest_step = max(trainer.method.seconds_a_step(trainer.cases, trainer.count) for trainer in trainers)
    refuse_if_long(longest_step, "model", "That is for one step. Use fewer rows or units.", limits.STEP_SECONDS)
    seconds = sum(trainer.seconds(fits_each) for trainer in trainers)
    refuse_if_long(seconds, field, "Use fewer rows or inputs, or ask for fewer fits or steps.")
