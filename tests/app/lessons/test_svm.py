import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.margins import DualSurfaceTask, GramTask, MarginTask
from separatrix.analyses.mistakes import MistakesTask
from separatrix.jobs import finish
from tests.app.lessons import claims
from tests.references import assert_within, reference

THREE, FOUR = reference("svm_examples")["examples"]


def settings(slug, beats=0, run=None):
    return claims.scene("svm", slug).after(beats, run)


def fit(slug, beats=0, run=None):
    return claims.fit("svm", slug, beats, run, include=["machines"])


def test_three_lines_work_and_the_last_is_the_widest():
    lines = [finish(MarginTask(**settings("hand", beats)).job()) for beats in range(3)]
    assert [line.wrong for line in lines] == [0, 0, 0]
    assert max(lines[0].margin, lines[1].margin) < 0.75
    assert lines[2].margin == pytest.approx(fit("support").model.margin)
    assert lines[2].nearest == [3, 4, 7]


def test_a_line_with_mistakes_has_no_margin():
    line = finish(MarginTask(data={"name": "and"}, model={"weights": [1, 1, 0.5]}).job())
    assert (line.margin, line.wrong) == (None, 2)


def test_few_of_200_points_hold_the_margin_and_noise_narrows_it():
    fits = [fit("widest", beats) for beats in range(3)]
    assert all(each.status == "converged" and len(each.model.support) <= 3 for each in fits)
    assert len(fits[0].model.alpha) == 200
    assert fits[2].model.margin < fits[1].model.margin


def test_only_support_vectors_matter():
    whole, only, without = (fit("support", beats).model for beats in range(3))
    assert (len(whole.alpha) - len(only.alpha), whole.support) == (9, [3, 4, 7])
    assert_within(np.abs(sx.predict(whole, only.rows).outputs), 1, 1e-9)
    assert_within([*only.w, only.t], [*whole.w, whole.t], 1e-9)
    assert without.margin > 1.2 * whole.margin


def test_primal_and_dual_meet():
    [machine] = fit("dual").frame["machines"]
    _, second, third = np.array(settings("dual")["data"]["x"])
    assert_within([machine["dual"], machine["half_squared_norm"]], 0.125, 1e-9)
    assert_within(machine["w"], (third - second) / 8, 1e-9)


@pytest.mark.parametrize(("slug", "beats", "example"), [("gram", 0, THREE), ("gram", 2, THREE), ("fourth", 1, FOUR)])
def test_the_lectures_matrices_and_multipliers(slug, beats, example):
    gram, model = finish(GramTask(**settings(slug, beats)).job()), fit(slug, beats).model
    assert (gram.gram, gram.gram_with_labels) == (example["derived"]["gram"], example["derived"]["gram_with_labels"])
    assert_within([*model.alpha, model.margin], [*example["solved"]["alpha"], example["solved"]["margin"]], 1e-6)


def test_the_hill_is_the_dual_and_the_solver_finds_its_top():
    surface = finish(DualSurfaceTask(data=settings("surface")["data"], model=fit("surface").model).job())
    first, second = np.meshgrid(surface.values, surface.values)
    assert_within(surface.duals, 2 * first + 2 * second - 10 * first**2 - 16 * first * second - 8 * second**2, 1e-9)
    assert_within([*surface.alpha, surface.dual], [0, 0.125, 0.125, np.max(surface.duals)], 1e-9)
    assert_within(fit("surface", 2).model.alpha, [1 / 16, 1 / 16, 1 / 8], 1e-6)


def test_the_fourth_point_arrives_on_the_wrong_side():
    assert sx.predict(fit("fourth").model, [[3, 1]]).labels == [-1]
    assert fit("fourth", 1).model.support == [0, 2, 3]


def test_a_perceptrons_weights_are_its_mistakes_and_depend_on_order():
    first, second = (finish(MistakesTask(**settings("perceptron", beats, "unit")).job()) for beats in (0, 1))
    data = settings("perceptron", 0, "unit")["data"]
    assert first.status == second.status == "converged"
    assert_within(first.model.weights[:2], np.multiply(first.counts, data["labels"]) @ np.array(data["x"]), 1e-9)
    assert first.model.weights != second.model.weights
    assert_within(fit("perceptron", 1, "svm").model.w, fit("perceptron", 0, "svm").model.w, 1e-9)


def test_a_stray_needs_a_soft_margin():
    hard, dear, cheap = (fit("soft", beats) for beats in (1, 2, 3))
    assert [each.status for each in (hard, dear, cheap)] == ["diverged", "converged", "converged"]
    assert (dear.scores["train"]["wrong"], dear.model.alpha[-1], max(dear.model.alpha)) == (1, 1, 1)
    assert cheap.model.margin > dear.model.margin
    assert cheap.frame["machines"][0]["at_limit"] > dear.frame["machines"][0]["at_limit"]


def test_kernels_separate_the_moons():
    linear, cubic, rbf, narrow = (fit("kernels", beats) for beats in (1, 2, 3, 4))
    assert linear.scores["train"]["wrong"] > 10
    assert max(cubic.scores["train"]["wrong"], rbf.scores["train"]["wrong"]) <= 3
    assert len(narrow.model.support) > 0.8 * len(narrow.model.alpha)
