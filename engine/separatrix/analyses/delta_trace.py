"""A run of the delta rule, seen as steps down each case's parabola, and summed up by pass."""

import math

import numpy as np
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.data.source import Data
from separatrix.frames import Case
from separatrix.jobs import Job
from separatrix.methods.unit_rules import Delta
from separatrix.metrics import Figure
from separatrix.models.unit import Unit, UnitCases, activation, half_square
from separatrix.run import Run
from separatrix.settings import InputError, Reply
from separatrix.task import Task, refuse_if_large

CURVE = np.linspace(-1, 1, 41)
LEAST_REACH = 2.0


class Slide(TypedDict):
    """One step on the parabola ½ (t - a)² of the case presented."""

    target: float
    before: list[Figure]
    """The activation and the error."""
    after: list[Figure]
    """The same for this case under the new weights."""
    slope: Figure
    """Of the error by the activation, before the step."""
    curve: list[list[Figure]]
    """Points of the parabola, far enough to either side of the target to hold the step."""


class PassSummary(TypedDict):
    step: int
    weights: list[float]
    error: Figure
    change: float | None
    """Since the pass before, as a share of this pass's error. The rule stops at 0.01 or less."""
    signs_right: int
    """Cases that were on the right side of the line when they were presented."""
    right_after: int
    """Cases that the weights at the end of the pass put on the right side."""


class DeltaTrace(Reply):
    slides: list[Slide]
    """One for each step, from step 1."""
    passes: list[PassSummary]


class DeltaTraceTask(Task):
    """Run the delta rule to its end, with each step's parabola and each pass's error and signs."""

    data: Data
    model: Unit
    method: Delta = Delta()

    def job(self, limited: bool = False) -> Job[DeltaTrace]:
        run = Run(self.data.load(), self.model, self.method, limited=limited)
        if run.descent.max_steps > limits.FRAMES:
            raise InputError("method.max_steps", f"A trace holds at most {limits.FRAMES:,} steps. Lower max_steps.")
        refuse_if_large(run.descent.max_steps * run.start.weight_count, "method.max_steps", "Lower max_steps.")
        slides: list[Slide] = []
        passes: list[PassSummary] = []
        signs_right = 0
        while run.status == "running":
            before, step = run.stack, run.step + 1
            yield from run.train_to(step)
            if run.step < step:  # The step overflowed, and was not taken.
                break
            case = run.frame(before)["case"]
            slides.append(_slide(case, run.stack))
            signs_right += case["output"] == (case["target"] > 0)
            if case["ends_pass"]:
                passes.append(_summary(run, case["pass_error"], signs_right, passes))
                signs_right = 0
        return DeltaTrace.model_construct(slides=slides, passes=passes)


def _slide(case: Case, weights: Floats) -> Slide:
    target = case["target"]
    ends = np.array([case["activation"], activation(weights, np.array(case["inputs"]))[0]])
    # The reach only ever doubles, so that a chart's axes seldom move.
    reach = 2.0 ** math.ceil(math.log2(max(LEAST_REACH, *np.abs(ends - target).clip(max=1e150))))
    activations = np.append(ends, target + reach * CURVE)
    before, after, *curve = np.column_stack([activations, half_square(target - activations)]).tolist()
    return {"target": target, "before": before, "after": after, "slope": before[0] - target, "curve": curve}


def _summary(run: Run, error: float, signs_right: int, earlier: list[PassSummary]) -> PassSummary:
    cases: UnitCases = run.descent.objective
    return {
        "step": run.step,
        "weights": run.stack[0].tolist(),
        "error": error,
        "change": abs(error - earlier[-1]["error"]) / error if earlier and error else None,
        "signs_right": signs_right,
        "right_after": len(cases.rows) - int(cases.mistakes(run.stack)[0]),
    }
