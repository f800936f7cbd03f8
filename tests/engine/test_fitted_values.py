import separatrix as sx
from separatrix.analyses.fitted_values import FittedValuesTask
from separatrix.jobs import finish
from tests.references import assert_within


def test_errors_are_in_the_datas_units():
    data = {"x": [[1], [2], [3]], "targets": [[100], [400], [400]]}
    model = sx.fit(data, sx.MLP(hidden=[], decay=0)).model
    values = finish(FittedValuesTask(data=data, model=model).job())
    assert_within(values.errors, [[50], [-100], [50]], 1e-3)
    assert_within(list(values.sums["train"].values()), [0, 15_000], 1e-2)
    assert values.predicted is None


def test_classes_become_indicators_and_a_blank_row_has_none():
    data = {"x": [[1], [2], [3]], "labels": ["b", None, "a"]}
    assert finish(FittedValuesTask(data=data, model=sx.MLP()).job()).targets == [[0, 1], [0, 0], [1, 0]]
