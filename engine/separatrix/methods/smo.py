"""Sequential minimal optimisation: climb an SVM's dual, two multipliers at a time.

It works in β = α y. The dual's slope along a case's β is y - w·x, and Σ β stays 0, so a step raises one β
and lowers another by as much. It has converged when no β that can rise has a steeper slope than one that
can fall. Pairs alone zigzag for thousands of steps when C is large, so every few steps all the multipliers
that are not at a bound also move together, straight to their best values.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats, Ints
from separatrix.methods.base import CONVERGED, DIVERGED, BaseMethod, State, StatusName, zeros
from separatrix.models.arithmetic import is_within
from separatrix.models.dual import Dual

RIDGE = 1e-13
"""The least curvature, beside the largest kernel value: a flat direction then leads far, but not to infinity."""
NARROWEST = 2e-6
"""A hard margin narrower than this, beside the size of the data, is lost in rounding and counts as none."""
ROUNDING = 1e-15
LEAST_PAIRS = 4
"""Between two joint moves."""
MOST_JOINT = 120
"""Of more free multipliers than this, those with the most unequal slopes move."""
DEFAULT_SECONDS = 120


@dataclass
class DualState(State):
    """`value` is the dual. The other arrays are (1, machines, ...)."""

    beta: Floats
    slope: Floats
    wait: Ints
    """Steps until the next joint move, or -1 once the machine has converged."""

    @cached_property
    def climbs(self) -> dict[int, "Climb"]:
        """By machine, kept from step to step. They hold nothing that the arrays do not settle."""
        return {}


class Climb:
    """One machine's share of the state, which it changes in place."""

    def __init__(self, dual: Dual, state: DualState, machine: int) -> None:
        self.dual = dual
        self.beta, self.slope = state.beta[0, machine], state.slope[0, machine]
        self.lower, self.upper = dual.lower[machine], dual.upper[machine]
        self._note_bounds()

    def _note_bounds(self) -> None:
        self._no_rise = np.where(self.beta < self.upper, 0, -np.inf)
        self._no_fall = np.where(self.beta > self.lower, 0, np.inf)
        self._note_slopes()

    def _note_slopes(self) -> None:
        """Of the cases whose β can rise, and of those whose β can fall; infinite for the others."""
        self.rising, self.falling = self.slope + self._no_rise, self.slope + self._no_fall
        self.steepest = int(self.rising.argmax())

    def move_pair(self) -> None:
        """Raise the steepest β, and lower the partner with which the dual gains most (Fan, Chen and Lin)."""
        dual, i = self.dual, self.steepest
        row = dual.row(i)
        gaps = np.maximum(self.rising.item(i) - self.falling, 0.0)
        curvatures = np.maximum(dual.diagonal - 2.0 * row + dual.diagonal.item(i), RIDGE * dual.size)
        j = int((gaps * gaps / curvatures).argmax())
        if not gaps.item(j) > 0:
            return
        rise, fall = self.upper.item(i) - self.beta.item(i), self.beta.item(j) - self.lower.item(j)
        stride = min(gaps[j] / curvatures[j], rise, fall)
        self._place(i, self.upper.item(i) if stride == rise else self.beta.item(i) + stride)
        self._place(j, self.lower.item(j) if stride == fall else self.beta.item(j) - stride)
        self.slope -= stride * (row - dual.row(j))
        self._note_slopes()

    def _place(self, case: int, beta: float) -> None:
        self.beta[case] = beta
        self._no_rise[case] = 0 if beta < self.upper.item(case) else -np.inf
        self._no_fall[case] = 0 if beta > self.lower.item(case) else np.inf

    def move_jointly(self) -> int:
        """Newton's step for the free β, again without each that meets a bound. Returns its cost, in pair steps."""
        free = np.flatnonzero((self.beta > self.lower) & (self.beta < self.upper))
        if len(free) < 2:
            return 0
        if len(free) > MOST_JOINT:
            free = np.roll(free[self.slope[free].argsort()], MOST_JOINT // 2)[:MOST_JOINT]
        beta, slope, lower, upper = self.beta[free], self.slope[free], self.lower[free], self.upper[free]
        rows = self.dual.rows(free)
        gram, moving, cost = rows.take(free, axis=1), np.arange(len(free)), 0
        while len(moving) > 1:
            cost += 1 + len(moving) ** 3 // 400_000
            reach = gram.take(moving, axis=0)
            step = _newton_step(reach.take(moving, axis=1), slope[moving], self.dual.size)
            bounds = np.where(step > 0, upper[moving], lower[moving])
            shares = np.where(step != 0, (bounds - beta[moving]) / step, np.inf)
            first = shares.argmin()
            step *= min(1, shares[first])
            beta[moving] += step
            slope -= step.dot(reach)
            if not shares[first] < 1:
                break
            beta[moving[first]] = bounds[first]
            moving = moving[moving != moving[first]]
        # What rounding leaves of a multiplier that has cancelled must not pass for a support vector.
        beta[np.abs(beta) < 1e-11 * np.abs(beta).max()] = 0
        beta = beta.clip(lower, upper)
        self.slope -= (beta - self.beta[free]) @ rows
        self.beta[free] = beta
        self._note_bounds()
        return cost

    def gap_and_threshold(self) -> tuple[float, float]:
        """At the top, every case between its bounds has the slope -t, and no gap is left."""
        steepest, flattest = self.rising.item(self.steepest), self.falling.item(self.falling.argmin())
        ends = [end for end in (steepest, flattest) if abs(end) != np.inf] or [0.0]
        return steepest - flattest, float(self.beta.dot(self.dual.shift)) - sum(ends) / len(ends)


def _newton_step(gram: Floats, slope: Floats, size: float) -> Floats:
    """The change in β that adds up to 0 and leaves all the slopes equal."""
    count = len(slope)
    system = np.ones((count + 1, count + 1))
    system[:count, :count] = gram / size
    system.flat[:: count + 2] += RIDGE
    system[count, count] = 0
    gaps = np.zeros(count + 1)
    np.subtract(slope, slope[0], gaps[:count])
    try:
        step = np.linalg.solve(system, gaps)[:count] / size
    except np.linalg.LinAlgError:
        return np.zeros(count)
    step -= step.sum() / count
    return step if step @ slope > 0 else np.zeros(count)


class SMO(BaseMethod):
    """Trains an SVM. A step moves one pair of multipliers in each machine, and now and then all the free ones."""

    name: Literal["smo"] = "smo"
    tolerance: Annotated[float, Field(ge=1e-12, le=1)] = 1e-6
    """How far any point's score may be from what its multiplier demands."""

    def settled(self, cases: int, weights: int) -> Self:
        affordable = int(DEFAULT_SECONDS / self.seconds_a_step(cases, weights))
        return self._defaults(max_steps=min(max(5_000, 50 * cases), affordable))

    def seconds_a_step(self, cases: int, weights: int) -> float:
        return weights / (cases + 1) * (8e-5 + cases * 3e-8)

    def start(self, objective: Dual, weights: Floats) -> DualState:
        signs = objective.signs
        by_machine = weights.reshape(len(signs), -1).copy()
        beta = _balanced((by_machine[:, :-1] * signs).clip(objective.lower, objective.upper))
        by_machine[:, :-1] = np.abs(beta)
        slope, wait = signs - objective.sums(beta), np.full((1, len(signs)), LEAST_PAIRS)
        value = _heights(signs, beta, slope).sum(keepdims=True)
        return DualState(
            by_machine.reshape(1, -1), value, zeros(weights), zeros(weights), beta[None], slope[None], wait
        )

    def update(self, objective: Dual, state: DualState) -> None:
        weights = state.weights.reshape(len(objective.signs), -1).copy()
        for machine, wait in enumerate(state.wait[0].tolist()):
            if wait >= 0:
                if machine not in state.climbs:
                    state.climbs[machine] = Climb(objective, state, machine)
                state.wait[0, machine], weights[machine, -1] = self._step(state.climbs[machine], wait)
        np.abs(state.beta[0], out=weights[:, :-1])
        heights = _heights(objective.signs, state.beta[0], state.slope[0])
        state.steps += 1
        # A hard margin's dual never passes 1 / (2 margin²), so a dual that soars proves that there is no margin.
        soars = objective.is_hard and heights.max() * objective.size > 0.5 / NARROWEST**2
        if soars or not is_within(weights, limits.MAGNITUDE):
            state.status[0] = DIVERGED
            return
        state.weights[0], state.value[0] = weights.ravel(), sum(heights.tolist())
        if max(state.wait[0].tolist()) < 0:
            state.status[0] = CONVERGED

    def _step(self, climb: Climb, wait: int) -> tuple[int, float]:
        """Returns the new wait, and t."""
        climb.move_pair()
        gap, t = climb.gap_and_threshold()
        if wait > 0 and gap > self.tolerance:
            return wait - 1, t
        cost = climb.move_jointly()
        gap, t = climb.gap_and_threshold()
        blur = min(1e-3, ROUNDING * climb.dual.size * np.abs(climb.beta).sum())
        return -1 if gap <= max(self.tolerance, blur) else max(LEAST_PAIRS, cost), t

    def reason(self, status: StatusName, objective: Dual, state: DualState) -> str:
        if status == "converged":
            support, cases = np.count_nonzero(state.beta[0].any(axis=0)), state.beta.shape[2]
            return f"No pair of multipliers can do better. Support vectors: {support:,} of {cases:,} points."
        if status == "diverged" and objective.is_hard:
            boundary = "straight boundary" if objective.kernel.name == "linear" else "boundary of this kernel"
            return (
                f"The points are not separable: no {boundary} leaves a margin between the classes, so the "
                "multipliers grow without end. Give C a value, for a soft margin, or try another kernel."
            )
        if status == "diverged":
            return f"The multipliers overflowed at step {state.steps[0]:,}. Scale the inputs or lower C."
        doubt = "The points may not be separable: give C a value" if objective.is_hard else "Scale the inputs, lower C"
        return f"It did not converge within {state.steps[0]:,} steps. {doubt}, or raise max_steps."


def _heights(signs: Floats, beta: Floats, slope: Floats) -> Floats:
    """Each machine's dual, Σ α - ½ |w|²."""
    return 0.5 * np.vecdot(beta, signs + slope)


def _balanced(beta: Floats) -> Floats:
    """Shrink the heavier class's multipliers until Σ β = 0. Given ones may come from another C."""
    plus, minus = beta.clip(min=0).sum(axis=1, keepdims=True), -beta.clip(max=0).sum(axis=1, keepdims=True)
    shrunk = beta * np.minimum(plus, minus) / np.where(beta > 0, plus, minus).clip(min=1e-300)
    return np.where(np.abs(plus - minus) <= 1e-9 * plus, beta, shrunk)
