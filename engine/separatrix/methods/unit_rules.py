"""The perceptron and delta rules: present one case, then add rate × (target - answer) × input."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

import numpy as np

from separatrix.arrays import Floats, Ints
from separatrix.methods.base import (
    CONVERGED,
    DIVERGED,
    GROWTH,
    BaseMethod,
    Rate,
    State,
    StatusName,
    move_if_finite,
    zeros,
)
from separatrix.models.unit import ROUNDING, UnitCases, activation, half_square

PASSES = 200
LOOK_AHEAD = 256
MOST_DEFAULT_STEPS = 1_000_000


class Presentation(NamedTuple):
    """The arithmetic of one case. Each array has an entry, or a row, for each network."""

    activation: Floats
    target: float
    factor: Floats
    changes: Floats
    error: Floats


@dataclass
class RuleState(State):
    """`value` is the error of the last whole pass."""

    pass_error: Floats
    """So far in this pass."""
    ceiling: Floats
    landmark: Floats
    """The weights after an earlier pass. Meeting them again proves a cycle."""
    landmark_pass: Ints
    cycle: Ints
    """The length of the cycle in passes, or 0."""


class UnitRule(BaseMethod):
    rate: Rate = 0.25

    @abstractmethod
    def _judge(self, total: Floats, fires: bool) -> tuple[float, Floats, Floats]:
        """The target, target - answer, and the case's error."""

    @abstractmethod
    def _error(self, cases: UnitCases, weights: Floats) -> Floats:
        """The error of fixed weights on all the cases."""

    @abstractmethod
    def _end_pass(self, state: RuleState, passes: int) -> None: ...

    def settled(self, cases: int, weights: int) -> Self:
        return self._defaults(max_steps=cases * max(1, min(PASSES, MOST_DEFAULT_STEPS // cases)))

    def seconds_a_step(self, cases: int, weights: int) -> float:
        return 2e-5

    def start(self, objective: UnitCases, weights: Floats) -> RuleState:
        error = self._error(objective, weights)
        ceiling = GROWTH * np.maximum(error, self._error(objective, 0 * weights))
        counter = zeros(weights)
        return RuleState(
            weights.copy(), error, counter, +counter, 0 * error, ceiling, weights.copy(), +counter, +counter
        )

    def present(self, cases: UnitCases, weights: Floats, case: int) -> Presentation:
        inputs = cases.inputs[:, case]
        total = activation(weights, inputs)
        target, miss, error = self._judge(total, cases.fires[case])
        factor = self.rate * miss
        return Presentation(total, target, factor, factor[:, None] * inputs, error)

    def update(self, objective: UnitCases, state: RuleState) -> None:
        passes, case = divmod(int(state.steps[0]), len(objective.rows))
        if case == 0:
            state.pass_error[:] = 0
        shown = self.present(objective, state.weights, case)
        state.pass_error += shown.error
        if np.count_nonzero(shown.factor):
            weights = state.weights + shown.changes
            # A weight that has cancelled to rounding noise is 0; otherwise it could break a later tie.
            weights[np.abs(weights) <= ROUNDING * np.abs(shown.changes)] = 0
            move_if_finite(state, weights, np.isfinite(shown.error))
        else:
            state.steps += 1
        if case == len(objective.rows) - 1:
            self._end_pass(state, passes + 1)
            state.value[:] = state.pass_error


class Perceptron(UnitRule):
    """Δw = rate (t - y) x, with targets 0 and 1. It stops after a pass with no mistake."""

    name: Literal["perceptron"] = "perceptron"

    def _judge(self, total: Floats, fires: bool) -> tuple[float, Floats, Floats]:
        miss = np.subtract(float(fires), total > 0)
        return float(fires), miss, np.abs(miss)

    def pass_over(self, objective: UnitCases, state: RuleState, most: int) -> None:
        """A case that is answered rightly changes nothing. The first and last of a pass have bookkeeping to do."""
        case = int(state.steps[0]) % len(objective.rows)
        ahead = slice(case, min(case + min(most, LOOK_AHEAD), len(objective.rows) - 1))
        if 0 < case < ahead.stop:
            wrong = (activation(state.weights, objective.inputs[:, ahead])[0] > 0) != objective.fires[ahead]
            first = wrong.argmax()
            state.steps += first if wrong[first] else len(wrong)

    def _error(self, cases: UnitCases, weights: Floats) -> Floats:
        return cases.mistakes(weights)

    def _end_pass(self, state: RuleState, passes: int) -> None:
        state.status[state.pass_error == 0] = CONVERGED
        # Brent's method: compare with a landmark that moves on after 1, 2, 4, 8, ... passes.
        size = np.abs(state.weights).max(axis=1) + self.rate
        back = (np.abs(state.weights - state.landmark).max(axis=1) <= ROUNDING * size) & (state.cycle == 0)
        state.cycle[back] = passes - state.landmark_pass[back]
        if passes.bit_count() == 1:
            state.landmark[:], state.landmark_pass[:] = state.weights, passes

    def reason(self, status: StatusName, objective: UnitCases, state: RuleState) -> str:
        passes, cycle = state.steps[0] // len(objective.rows), state.cycle[0]
        if status == "converged":
            return f"Pass {passes} had no mistakes: the line separates the classes."
        if status == "diverged":
            return f"The weights overflowed at step {state.steps[0]}. Scale the inputs or lower the rate."
        if cycle:
            period = "pass" if cycle == 1 else f"{cycle} passes"
            return f"The rule cycles: the same weights return every {period}. No line separates these classes."
        stopped = f"Stopped at the limit of {state.steps[0]:,} steps, before a pass with no mistakes."
        if not objective.mistakes(state.weights)[0]:
            return f"{stopped} Every case is now right, as one more pass would confirm."
        return f"{stopped} It needs more steps, or no line separates the classes and it cycles for ever."


class Delta(UnitRule):
    """Δw = rate (t - a) x, with targets ±1. It stops when a pass changes the error by 1% or less."""

    name: Literal["delta"] = "delta"

    def _judge(self, total: Floats, fires: bool) -> tuple[float, Floats, Floats]:
        target = 1.0 if fires else -1.0
        miss = target - total
        return target, miss, half_square(miss)

    def _error(self, cases: UnitCases, weights: Floats) -> Floats:
        return cases.data_term(weights)

    def _end_pass(self, state: RuleState, passes: int) -> None:
        # An error that grows steadily also ends up changing by under 1% a pass, so growth is tested first.
        grown = ~(state.pass_error <= state.ceiling) | (state.status == DIVERGED)
        steady = np.abs(state.pass_error - state.value) <= 0.01 * state.pass_error
        state.status[grown] = DIVERGED
        state.status[~grown & steady & (passes > 1)] = CONVERGED

    def reason(self, status: StatusName, objective: UnitCases, state: RuleState) -> str:
        if status == "converged":
            passes = state.steps[0] // len(objective.rows)
            steady = f"Pass {passes} changed the error by 1% or less; it stands at {state.value[0]:.4g}."
            if state.value[0] > state.ceiling[0] / GROWTH:
                return f"{steady} That is worse than at the start, because each step overshoots. Lower the rate."
            return steady
        if status == "diverged":
            return (
                f"The error grew far past its start by step {state.steps[0]}: at a rate of {self.rate:g}, "
                "each step overshoots. Lower the rate, or scale the inputs."
            )
        return f"Stopped at the limit of {state.steps[0]:,} steps, before the error settled."
