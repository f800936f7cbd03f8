import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

import separatrix as sx
from separatrix.data import synthetic
from tests.references import synthetic_sample

RULES = [synthetic.halves, synthetic.quadrants, synthetic.three_way]
LECTURE_RULES = [*RULES, *map(synthetic.rotated, RULES), synthetic.hole, synthetic.parabola]


def own(labels, **settings):
    return sx.load({"x": np.arange(len(labels)), "labels": labels, **settings})


@pytest.mark.parametrize("number", range(1, 9))
def test_the_eight_rules_label_the_stand_in_sample(number):
    x, y, labels = np.array([[float(row[key]) for key in ("x", "y", f"set{number}")] for row in synthetic_sample()]).T
    assert (LECTURE_RULES[number - 1](x, y) == labels).all()


@pytest.mark.parametrize("entry", [entry for entry in sx.datasets() if entry.generated], ids=lambda entry: entry.name)
def test_generated_sets_follow_their_seed(entry):
    first, again, other = (sx.load({"name": entry.name, "seed": seed}) for seed in (1, 1, 2))
    assert first == again
    assert first.x != other.x
    assert {part: len(rows) for part, rows in first.parts.items()} == {"train": 400, "test": 100}


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ([10, 2, 1], [1, 2, 10]),
        (["10", "2", "-1", "1.5"], ["-1", "1.5", "2", "10"]),
        (["Hp", "C", "Hk"], ["C", "Hk", "Hp"]),
        (["a10", "B", "a2"], ["a2", "a10", "B"]),
        ([1, "1", "x"], ["1", "x"]),
    ],
)
def test_classes_sort_naturally(labels, classes):
    assert own(labels).classes == classes


def test_a_given_order_of_classes_holds():
    assert own(["a", "b", "a"], classes=["b", "a"]).labels == [1, 0, 1]


@pytest.mark.parametrize("blank", [None, "", " "])
def test_a_blank_label_is_reported_and_a_lone_class_stays_in_training(blank):
    points = own(["a", "a", "b", "b", "c", blank], split={"test": 0.4})
    assert 4 in points.parts["train"]
    assert sorted(points.parts["train"] + points.parts["test"]) == [0, 1, 2, 3, 4]
    assert [note["code"] for note in points.notes] == ["blank_label", "rare_class"]
    assert "row 6, counting from 1" in points.notes[0]["text"]


@given(sizes=st.lists(st.integers(1, 40), min_size=2, max_size=5), test=st.floats(0, 0.5), seed=st.integers(0, 99))
def test_splits_are_stratified_partitions(sizes, test, seed):
    labels = np.repeat(np.arange(len(sizes)), sizes)
    parts = own(labels.tolist(), split={"test": test, "validation": 0.2, "seed": seed}).parts
    assert sorted(row for rows in parts.values() for row in rows) == list(range(len(labels)))
    assert set(labels[parts["train"]]) == set(labels)
    tested = np.bincount(labels[parts.get("test", [])], minlength=len(sizes))
    assert np.abs(tested - test * np.array(sizes)).max() <= 2


def test_listed_rows_are_used_in_their_order():
    assert own([0, 1, 0, 1], split={"train": [3, 0]}).parts == {"train": [3, 0], "test": [1, 2]}


def test_scaling_uses_the_training_rows_only():
    data = {"x": [1, 3, 1000], "targets": [0, 4, -1000], "split": {"test": [2]}}
    model = sx.steps(data, sx.MLP(), steps=0).model
    assert (model.scaling.mean, model.scaling.spread, model.target_scaling.mean) == ([2], [1], [2])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"x": [[1], [2]], "labels": ["a", "a"]}, "same class"),
        ({"x": [[1]], "labels": ["a"]}, "only one row"),
        ({"x": [], "labels": []}, "no rows"),
        ({"x": [[1, 2], [3]], "labels": [0, 1]}, "row 1 has 1 values but row 0 has 2"),
        ({"x": [[1], ["two"]], "labels": [0, 1]}, "row 1 holds something that is not a number"),
        ({"x": [[1], [None]], "labels": [0, 1]}, "row 1 holds a value that is missing"),
        ({"x": [[1], [2]], "labels": [0]}, "1 for 2 rows"),
        ({"x": [[1], [2]]}, "either labels"),
        ({"name": "hole", "split": {"test": [500]}}, "Row 500 does not exist"),
        ({"name": "hole", "split": {"test": [1], "validation": [1]}}, "listed twice"),
        ({"name": "hole", "split": {"test": 0.6, "validation": 0.5}}, "nothing to train on"),
        ({"name": "flea", "size": 10}, "only to a generated set"),
        ({"name": "holes"}, "choose from"),
    ],
)
def test_bad_data_gets_a_message_that_names_the_cause(data, cause):
    with pytest.raises((sx.InputError, ValidationError), match=cause):
        sx.fit(data, sx.MLP())


@pytest.mark.parametrize("output", ["logistic", "entropy"])
def test_targets_out_of_a_logistic_outputs_reach_are_refused(output):
    with pytest.raises(sx.InputError, match=r'Row 2, counting from 1, has the target 5.*"linear"'):
        sx.fit({"x": [1, 2], "targets": [0.5, 5]}, sx.MLP(output=output))
