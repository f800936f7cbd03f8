"""The response table, the delta rule's trace, hidden space, and the class of students."""

import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.delta_trace import DeltaTraceTask
from separatrix.analyses.hidden_space import HiddenSpaceTask
from separatrix.analyses.response_table import ResponseTableTask
from separatrix.data import course_marks
from separatrix.jobs import finish
from tests.references import assert_within, nnet, reference

AND, XOR = {"name": "and"}, {"name": "xor"}
START = {"kind": "unit", "weights": [-0.2, 0.2, -0.5]}
MESH = [{"input": 0, "min": 0, "max": 1, "points": 3}, {"input": 1, "min": 0, "max": 1, "points": 2}]


def ask(task, **request):
    return finish(task.model_validate(request).job(limited=True))


def test_the_table_of_the_lectures_and_unit():
    printed = reference("perceptron_and")["fixed_unit"]
    [[layer]] = ask(ResponseTableTask, data=AND, model={"kind": "unit", "weights": printed["weights"]}).frames
    assert np.ravel(layer["sums"]).tolist() == printed["activation_before_threshold"]
    assert np.ravel(layer["outputs"]).tolist() == printed["outputs"]
    assert np.ravel(layer["activations"]).tolist() == [-1.5, -0.5, -0.5, 0.5]
    assert layer["products"][1] == [[0, 1]]


def test_a_tie_that_rounding_has_blurred_does_not_fire():
    request = {"data": AND, "model": {"kind": "unit"}, "weights": [[0.1, 0.2, 0.3]]}
    [[layer]] = ask(ResponseTableTask, **request, include=["activations", "outputs"]).frames
    assert {name: column[3] for name, column in layer.items()} == {"activations": [0], "outputs": [0]}


@pytest.mark.parametrize("skip", [False, True])
def test_the_table_of_a_deep_scaled_network_ends_in_its_predictions(skip):
    data = {"name": "iris"}
    model = sx.fit(data, sx.MLP(hidden=[4, 3], skip=skip), sx.BFGS(max_steps=3)).model
    [layers] = ask(ResponseTableTask, data=data, model=model).frames
    assert_within(layers[-1]["outputs"], sx.predict(model, sx.load(data).x).outputs, 1e-12)
    assert_within(np.tanh(layers[1]["activations"]), layers[1]["outputs"], 1e-12)
    assert_within(np.subtract(layers[0]["activations"], layers[0]["sums"])[:, 0], model.weights[0], 1e-12)


def test_the_trace_has_the_lectures_passes():
    printed = reference("delta_rule_and")
    passes = ask(DeltaTraceTask, data=AND, model=START).passes
    for name, key in [("error", "error"), ("weights", "weights_after")]:
        assert_within([each[name] for each in passes], [each[key] for each in printed["trace"]["passes"]], 1e-6)
    firsts = [[each[name] for each in passes].index(4) + 1 for name in ("signs_right", "right_after")]
    further = printed["further"]
    assert firsts == [further["first_pass_with_every_sign_right"], further["first_pass_whose_end_weights_classify_all"]]
    assert [each["change"] <= 0.01 for each in passes[1:]] == [False] * 11 + [True]


def test_a_slide_lies_on_its_parabola_and_is_tangent_to_it():
    for slide in ask(DeltaTraceTask, data=AND, model=START, method={"rate": 1.1}).slides:
        activations, errors = np.array(slide["curve"]).T
        parabola = np.polynomial.Polynomial.fit(activations, errors, 2)
        for activation, error in (slide["before"], slide["after"]):
            assert activations[0] <= activation <= activations[-1]
            assert parabola(activation) == pytest.approx(error, abs=1e-8)
        assert parabola.deriv()(slide["before"][0]) == pytest.approx(slide["slope"], abs=1e-8)


def test_a_trace_that_overflows_ends_at_its_last_finite_step():
    data = {"x": [[1e50], [-1e50]] * 4, "labels": [0, 1] * 4}
    trace = ask(DeltaTraceTask, data=data, model={"kind": "unit"})
    assert 0 < len(trace.slides) < 8
    assert np.isfinite([slide["curve"] for slide in trace.slides]).all()


def test_hidden_space_carries_the_mesh_with_the_points_and_its_line_decides():
    model = sx.fit(XOR, nnet(2, output="entropy", outputs=1, start_range=3), sx.BFGS(max_steps=5)).model
    [frame] = ask(HiddenSpaceTask, data=XOR, model=model, axes=MESH).frames
    mesh, [line] = np.array(frame["mesh"]), frame["lines"]
    assert mesh.shape == (2, 3, 2)
    assert_within([mesh[0, 0], mesh[1, 0], mesh[0, 2], mesh[1, 2]], frame["points"], 5e-5)
    net = line["constant"] + np.dot(frame["points"], line["coefficients"])
    assert_within(1 / (1 + np.exp(-net)), np.ravel(sx.predict(model, sx.load(XOR).x).outputs), 1e-6)


@pytest.mark.parametrize(
    ("task", "request_", "complaint"),
    [
        (ResponseTableTask, {"model": START, "weights": [[1, 2]]}, "the model's 3 weights"),
        (ResponseTableTask, {"model": START, "weights": [[1, 2, 3]] * 2001}, "2,000 frames"),
        (ResponseTableTask, {"data": {"name": "hole"}, "model": nnet(200), "weights": [[0] * 1002] * 20}, "fewer rows"),
        (DeltaTraceTask, {"model": START, "method": {"max_steps": 2001}}, "at most 2,000 steps"),
        (HiddenSpaceTask, {"model": START}, "needs an mlp"),
        (HiddenSpaceTask, {"model": nnet(2, skip=True)}, "no skip links"),
        (HiddenSpaceTask, {"model": nnet(2), "axes": MESH[:1] * 2}, "two different inputs"),
    ],
)
def test_a_refusal_names_its_cause(task, request_, complaint):
    with pytest.raises(sx.InputError, match=complaint):
        ask(task, **{"data": XOR, **request_})


def test_the_course_weights_give_every_verdict_but_the_twins():
    course = {"kind": "unit", "weights": [*course_marks.WEIGHTS, course_marks.PASS_MARK]}
    plain, twins = (sx.load({"name": name}) for name in ("course-marks", "course-marks-twins"))
    assert sx.predict(course, plain.x).labels == plain.labels
    assert (twins.x[:-1], twins.labels[-1], plain.labels[plain.x.index(twins.x[-1])]) == (plain.x, 0, 1)
