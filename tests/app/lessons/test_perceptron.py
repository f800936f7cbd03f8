from functools import partial

import pytest

from tests.app.lessons import claims

fit, frames = partial(claims.fit, "perceptron"), partial(claims.frames, "perceptron")


def test_the_first_four_cases_change_what_the_beats_say():
    changes = [frame["case"]["changes"] for frame in frames("rule")[1:5]]
    assert changes == [[0, 0, 0.25], [0, -0.25, 0.25], [0, 0, 0], [0.25, 0.25, -0.25]]
    assert fit("rule").reason.startswith("Pass 9 had no mistakes")


def test_each_change_of_weights_does_to_the_line_what_its_beat_says():
    fits = [fit("line", beats, include=["predicted"]) for beats in range(6)]
    lines = [each.lines[0] for each in fits]
    assert [line["kind"] for line in lines] == ["sloped"] * 4 + ["vertical", "none"]
    assert [line["slope"] for line in lines[:4]] == pytest.approx([-11 / 9] * 4)
    assert lines[1]["intercept"] == pytest.approx(lines[0]["intercept"])
    assert [each.frame["predicted"] for each in fits[1:4]] == [[0, 0, 0, 1], [0, 1, 1, 1], [1, 0, 0, 0]]


def test_mistakes_fall_unsteadily_and_the_line_last_moves_at_step_30():
    steps = frames("passes")[1:]
    assert [frame["case"]["pass_error"] for frame in steps[3::4]] == [3, 3, 3, 2, 2, 3, 2, 1, 0]
    assert max(frame["step"] for frame in steps if frame["case"]["factor"]) == 30


def test_or_and_nand_are_learnt_and_xor_cycles():
    learnt_or, nand, xor = (fit("gates", beats) for beats in (1, 2, 3))
    assert (learnt_or.status, learnt_or.steps, nand.status) == ("converged", 16, "converged")
    assert max(nand.model.weights[:2]) < 0 < min(learnt_or.model.weights[:2])
    assert "the same weights return every pass" in xor.reason


def test_separate_clouds_are_learnt_and_overlapping_ones_never_settle():
    assert fit("clouds").status == "converged"
    passes = [frame["case"]["pass_error"] for frame in frames("clouds", 2)[1:] if frame["case"]["ends_pass"]]
    assert len(passes) == 40
    assert min(passes) > 0
