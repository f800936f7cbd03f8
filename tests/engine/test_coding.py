import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.coding import FeaturesTask, ThresholdTask
from separatrix.jobs import finish
from tests.references import assert_within

IDENTITY = {"kind": "mlp", "hidden": [], "scale": "none", "weights": [0, 1]}


def thresholded(data, **model):
    return finish(ThresholdTask.model_validate({"data": data, "model": {**IDENTITY, **model}}).job())


def test_features_are_derived_and_then_scaled_on_the_training_rows():
    data = {"x": [[1], [3], [5]], "labels": ["a", "b", "a"], "split": {"test": [2]}}
    task = FeaturesTask.model_validate({"data": data, "model": {"kind": "mlp", "features": ["x1", "x1^2"]}})
    features = finish(task.job())
    assert features.names == ["x1", "x1^2"]
    assert_within(features.values, [[-1, 1, 3], [-1, 1, 5]], 1e-12)


def test_an_output_goes_to_the_nearest_level_and_a_tie_to_the_lower():
    read = thresholded({"x": [[-7], [0.5], [2.9], [3.1]], "targets": [[0], [1], [5], [5]], "split": {"test": [3]}})
    assert (read.levels, read.thresholds) == ([0, 1, 5], [0.5, 3])
    assert (read.predicted, read.true) == ([0, 0, 1, 2], [0, 1, 2, 2])
    assert read.counts["train"] == [[1, 1, 0], [0, 0, 1], [0, 0, 0]]
    assert read.wrong == {"train": 2, "test": 0}


def test_a_refusal_names_its_cause():
    with pytest.raises(sx.InputError, match="one column of targets"):
        thresholded({"x": [[0], [1]], "labels": ["a", "b"]}, outputs=1, output="logistic")
    many = np.arange(300.0)[:, None].tolist()
    with pytest.raises(sx.InputError, match="300 values"):
        thresholded({"x": many, "targets": many})
