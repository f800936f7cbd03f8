"""One model being trained, a step at a time."""

import zlib

import numpy as np

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.checkpoint import Checkpoint
from separatrix.data.dataset import Dataset
from separatrix.descent import Descent
from separatrix.frames import Case, Frame
from separatrix.jobs import Job
from separatrix.methods.base import StatusName
from separatrix.methods.choice import Method, method_for
from separatrix.methods.unit_rules import UnitRule
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.models.rbf import RBF
from separatrix.models.svm import SVM
from separatrix.task import refuse_if_long

ONLY = np.array([0])


class Run:
    """`(data, model, method)`, with its seeds, fixes every number of a run."""

    def __init__(
        self, data: Dataset, model: Model, method: Method | None, state: Checkpoint | None = None, limited: bool = False
    ) -> None:
        self.start: Model
        self.start, self.dataset = model.prepared(data)
        if isinstance(self.start, SVM):
            self.start = self.start.on_rows_of(self.dataset)
        self.method = method_for(self.start, len(self.dataset.train), method)
        if limited:
            remedy = "Use fewer rows, a smaller network or larger batches."
            refuse_if_long(self.seconds_a_step, "model", f"That is for one step. {remedy}", limits.STEP_SECONDS)
        validation = None
        if isinstance(self.start, MLP | RBF) and "validation" in self.dataset.parts:
            validation = self.start.objective(self.dataset, "validation")
        objective = self.start.dual(self.dataset) if isinstance(self.start, SVM) else self.start.objective(self.dataset)
        self.descent = Descent(objective, self.method, self.start.stack, validation)
        if state is not None:
            state.restore(self.descent.arrays(), self._identity(self.start))

    @property
    def step(self) -> int:
        return int(self.descent.state.steps[0])

    @property
    def status(self) -> StatusName:
        return self.descent.status()

    @property
    def stack(self) -> Floats:
        return self.descent.state.weights.copy()

    @property
    def seconds_a_step(self) -> float:
        return self.method.seconds_a_step(len(self.dataset.train), self.start.weight_count)

    def train_to(self, step: int) -> Job[None]:
        """Go on until `step` or the end of the run, whichever comes first."""
        descent, state = self.descent, self.descent.state
        last = min(step, descent.max_steps)
        while state.steps[0] < last and not state.status[0]:
            self.method.pass_over(descent.objective, state, last - state.steps.item() - 1)
            descent.update()
            yield None

    def model(self) -> Model:
        """As training has left it."""
        return self.start.with_weights(self.descent.weights(ONLY)[0])

    def objective(self) -> float:
        """Of that model, which may take a pass over the cases."""
        return float(self.descent.results(ONLY).value[0])

    @property
    def best_step(self) -> int | None:
        return None if self.descent.best is None else int(self.descent.best.best_step[0])

    @property
    def reason(self) -> str:
        status, name = self.status, self.method.step_name
        if status == "running":
            return f"Still training, at {name} {self.step:,}."
        if status == "limit" and self.step == 0:
            return "No steps were asked for, so the start weights were only evaluated."
        if status == "early_stop":
            reason = f"Stopped early at {name} {self.step:,}: the validation loss was no longer falling."
        else:
            reason = self.method.reason(status, self.descent.objective, self.descent.state)
        if self.best_step in (None, self.step) or status == "diverged":
            return reason
        return f"{reason} The weights are back at {name} {self.best_step:,}, where the validation loss was lowest."

    def frame(self, before: Floats | None = None) -> Frame:
        """The run as it stands. Given the stack of weights from `before` a unit's step, also its arithmetic."""
        frame: Frame = {"step": self.step, "weights": self.descent.state.weights[0].tolist()}
        if before is not None and isinstance(self.method, UnitRule):
            frame["case"] = self._case(self.method, before)
        return frame

    def _case(self, rule: UnitRule, weights: Floats) -> Case:
        cases = self.descent.objective
        passes, case = divmod(self.step - 1, len(cases.rows))
        shown = rule.present(cases, weights, case)
        return {
            "row": int(cases.rows[case]),
            "pass_index": passes,
            "inputs": cases.inputs[:, case].tolist(),
            "weights": weights[0].tolist(),
            "products": (weights[0] * cases.inputs[:, case] + 0.0).tolist(),
            "activation": float(shown.activation[0]),
            "output": int(shown.activation[0] > 0),
            "target": shown.target,
            "factor": float(shown.factor[0]),
            "changes": (shown.changes[0] + 0.0).tolist(),
            "error": float(shown.error[0]),
            "pass_error": float(self.descent.state.pass_error[0]),
            "ends_pass": case == len(cases.rows) - 1,
        }

    def checkpoint(self, model: Model) -> Checkpoint:
        """The state to send back with `model`."""
        return Checkpoint.of(self.descent.arrays(), self._identity(model))

    def _identity(self, model: Model) -> int:
        """A checksum of all that decides the next step, so that a stale state cannot go unnoticed."""
        settings = model.model_dump_json(include={"hidden", "activation", "output", "skip", "features", "kernel"})
        check = zlib.crc32((settings + self.method.model_dump_json(exclude={"max_steps"})).encode())
        for array in (model.stack, *self.descent.objective.defining_arrays()):
            # JavaScript sends -0 as 0; adding 0.0 does the same here.
            check = zlib.crc32(np.ascontiguousarray(array + 0.0).data, check)
        return check
