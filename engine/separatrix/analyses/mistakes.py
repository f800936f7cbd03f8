"""The perceptron in dual form: its weights are the start plus rate × Σ mistakes × y × x, with y = ±1."""

import numpy as np

from separatrix import limits
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.methods.base import StatusName
from separatrix.methods.unit_rules import Perceptron
from separatrix.models.kinds import Model
from separatrix.models.unit import Unit
from separatrix.run import Run
from separatrix.settings import Reply
from separatrix.task import Task, refuse_if_long


class Mistakes(Reply):
    counts: list[int]
    """For each data row."""
    total: int
    model: Model
    status: StatusName
    reason: str


class MistakesTask(Task):
    """Train a perceptron to its end, and count how often it gets each case wrong on the way."""

    data: Data
    model: Unit
    method: Perceptron = Perceptron()

    def job(self, limited: bool = False) -> Job[Mistakes]:
        run = Run(self.data.load(), self.model, self.method, limited=limited)
        if limited:
            refuse_if_long(3 * run.seconds_a_step * run.descent.max_steps, "method.max_steps", "Lower max_steps.")
        counts, cases = np.zeros(len(run.dataset.x), dtype=np.int64), run.descent.objective
        before = 0
        # Training pauses after every case that it gets wrong, and after the first of each pass.
        for pause in run.train_to(limits.STEPS):
            case, in_pass = (run.step - 1) % len(cases.rows), int(run.descent.state.pass_error[0])
            counts[cases.rows[case]] += in_pass - before if case else in_pass
            before = in_pass
            yield pause
        return Mistakes.model_construct(
            counts=counts.tolist(), total=int(counts.sum()), model=run.model(), status=run.status, reason=run.reason
        )
