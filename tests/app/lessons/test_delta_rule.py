from functools import partial

import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.delta_trace import DeltaTraceTask
from tests.app.lessons import claims, working

fit, frames = partial(claims.fit, "delta-rule"), partial(claims.frames, "delta-rule")
trace = partial(working.of_scene, DeltaTraceTask, "delta-rule")


def share_of_the_way(slide):
    return (slide["after"][0] - slide["before"][0]) / (slide["target"] - slide["before"][0])


def test_the_first_four_steps_are_as_the_beats_say():
    first, second, third, fourth = trace("parabola").slides[:4]
    assert (first["before"][0], first["target"], first["slope"]) == (0.5, -1, 1.5)
    assert share_of_the_way(second) == pytest.approx(0.5)
    assert -1 < third["after"][0] < third["before"][0] < 0
    assert fourth["target"] == 1
    assert fourth["after"][0] > fourth["before"][0]


def test_every_case_moves_the_line():
    assert all(frame["case"]["factor"] for frame in frames("steps")[1:])
    assert [round(each["error"], 2) for each in trace("steps").passes[:2]] == [3.86, 2.83]


def test_the_signs_are_right_before_the_error_settles():
    passes = trace("stopping").passes
    assert [each["right_after"] == 4 for each in passes] == [False] * 4 + [True] * 9
    assert [each["signs_right"] == 4 for each in passes] == [False] * 7 + [True] * 6
    assert round(passes[7]["change"], 2) == 0.08
    assert passes[12]["change"] < 0.01


def test_a_low_rate_is_slower_but_ends_lower():
    usual, slow = trace("stopping").passes, trace("stopping", method={"rate": 0.05}).passes
    assert len(slow) > len(usual)
    assert slow[-1]["error"] < usual[-1]["error"]


def test_higher_rates_overshoot_and_then_diverge():
    short, over, beyond = (share_of_the_way(trace("rate", beats).slides[3]) for beats in (1, 2, 3))
    assert short < 1 < over < 2 < beyond
    assert (np.diff([each["error"] for each in trace("rate", 4).passes]) > 0).all()
    assert fit("rate", 4).status == "diverged"


def test_the_delta_rule_runs_four_passes_longer_and_neither_learns_xor():
    perceptron, delta = (fit("compare", run=run) for run in ("perceptron", "delta"))
    assert (perceptron.steps, delta.steps, delta.status) == (36, 52, "converged")
    assert perceptron.scores["train"]["wrong"] == delta.scores["train"]["wrong"] == 0
    perceptron, delta = (fit("compare", 3, run) for run in ("perceptron", "delta"))
    assert "cycles" in perceptron.reason
    assert (delta.status, delta.scores["train"]["wrong"] > 0) == ("converged", True)


def test_the_delta_rule_ends_near_the_same_weights_from_another_start():
    settings = claims.scene("delta-rule", "compare").after(run="delta")
    other = sx.fit(**{**settings, "model": sx.Unit(weights=[1, -1, 0.5])})
    assert other.model.weights == pytest.approx(sx.fit(**settings).model.weights, abs=0.15)
