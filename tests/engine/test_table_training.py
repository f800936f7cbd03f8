"""Training on a table, and predicting for another."""

import numpy as np
import pandas as pd
import pytest

import separatrix as sx
from separatrix.jobs import finish
from separatrix.studies.search import SearchTask
from separatrix.tables.summary import SummaryTask


def pets(rows=40):
    rng = np.random.default_rng(0)
    is_dog = np.arange(rows) % 2 == 1
    return pd.DataFrame(
        {
            "tag": [f"p{row}" for row in range(rows)],
            "PetId": rng.permutation(rows) + 100,
            "mass": np.where(is_dog, 20, 4) + rng.normal(size=rows),
            "coat": rng.choice(["short", "long"], rows),
            "legs": 4,
            "code": np.where(is_dog, 7, 3),
            "pet": np.where(is_dog, "dog", "cat"),
        }
    )


def codes(reply):
    return [note["code"] for note in reply.notes]


def test_identifiers_constants_and_copies_are_left_out_and_text_is_one_hot():
    fit = sx.fit({"table": pets(), "label": "pet"})
    assert fit.model.inputs == ["mass", "coat=long", "coat=short"]
    assert codes(fit) == ["identifier", "identifier", "constant", "copy"]
    assert fit.scores["train"]["accuracy"] == 1


def test_a_copy_that_is_asked_for_is_flagged_and_a_thousand_ids_are_refused():
    assert codes(sx.fit({"table": pets(), "label": "pet", "inputs": ["code"]})) == ["copy"]
    with pytest.raises(sx.InputError, match="1,000 different texts"):
        sx.fit({"table": pets(1000), "label": "pet", "inputs": ["tag"]})


def test_a_counter_that_is_the_only_input_of_a_curve_is_kept():
    table = pd.DataFrame({"x": range(1, 25), "y": range(3, 51, 2)})
    assert sx.fit({"table": table, "target": "y"}).scores["train"]["r2"] > 0.999


GAPS = pd.DataFrame({"a": [1, 2, 9, None, 1000, 5], "k": ["u", "v", "v", None, "w", "u"], "y": [1, 2, 3, 4, 5, None]})


def test_gaps_are_filled_from_the_training_rows_only_and_counted():
    points = sx.load({"table": GAPS, "target": "y", "inputs": ["a", "k"], "split": {"test": [4]}})
    assert points.inputs == ["a", "k=u", "k=v"]
    assert (points.x[3], points.x[4]) == ([2, 0, 1], [1000, 0, 0])
    assert points.parts == {"train": [0, 1, 2, 3], "test": [4]}
    assert codes(points) == ["dropped", "filled", "filled", "unseen"]


def test_rows_with_gaps_can_be_dropped_instead():
    points = sx.load({"table": GAPS, "target": "y", "inputs": ["a", "k"], "missing": "drop"})
    assert points.parts == {"train": [0, 1, 2, 4]}
    assert codes(points) == ["dropped", "dropped"]


def test_a_fitted_model_reads_a_new_raw_file(tmp_path):
    model = sx.fit({"table": pets(), "label": "pet"}).model.model_dump(mode="json")
    (tmp_path / "new.csv").write_text("coat;owner;mass\nlong;A;21,5\ncurly;B;3,9\nNA;C;4,2\n")
    prediction = sx.predict(model, table=sx.read_table(tmp_path / "new.csv"))
    assert prediction.labels == ["dog", "cat", "cat"]
    assert codes(prediction) == ["filled", "unseen"]
    with pytest.raises(sx.InputError, match="no column 'coat'"):
        sx.predict(model, pets()[["mass"]])


def test_a_fitted_model_judges_a_new_table_with_its_own_encoding():
    model = sx.fit({"table": pets(), "label": "pet"}).model
    short_coats = pets().query("coat == 'short'")
    assert sx.confusion(model, {"table": short_coats, "label": "pet"}).parts["train"]["accuracy"] == 1


def test_a_tables_column_can_be_a_series():
    points = sx.load({"table": GAPS, "inputs": ["a"], "window": {"k": 2}})
    assert (points.x[0], points.targets[0]) == ([1, 2], [9])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"label": "kind"}, "no column 'kind'"),
        ({"target": "coat"}, "'coat' must hold numbers, but row 1"),
        ({"label": "pet", "inputs": ["pet"]}, "cannot also be an input"),
        ({"label": "legs"}, "same class"),
    ],
)
def test_a_bad_choice_of_columns_names_the_cause(data, cause):
    with pytest.raises(sx.InputError, match=cause):
        sx.fit({"table": pets(), **data})


def test_the_summary_guesses_the_answer_and_counts_its_classes():
    summary = finish(SummaryTask(table=pets()).job())
    assert (summary.answer, summary.are_classes, summary.inputs) == ("pet", True, ["mass", "coat"])
    assert summary.class_counts == [("cat", 20), ("dog", 20)]
    assert "same class" in finish(SummaryTask(table=pets(), answer="legs").job()).fault


def test_the_summarys_axes_are_places_among_the_inputs_of_the_run_to_come():
    table = pets()[["coat", "mass", "pet"]].assign(age=np.arange(40.0) ** 0.5)
    table.loc[0, "coat"] = "curly"
    split = {"test": [0]}
    summary = sx.table_summary(table, answer="pet", split=split)
    inputs = sx.load({"table": table, "label": "pet", "split": split}).inputs
    assert [inputs[axis] for axis in summary.axes] == ["mass", "age"]


def test_a_day_of_the_month_is_not_taken_for_the_answer():
    assert sx.table_summary(pets()[["PetId", "mass"]].assign(Day=np.arange(40) % 31)).answer == "mass"


FRAME = pets()[["mass", "PetId"]]


@pytest.mark.parametrize(
    ("slip", "remedy"),
    [
        (lambda fit: sx.fit(FRAME, pets()["pet"]), '"x": rows, "labels": classes'),
        (lambda fit: sx.fit({"x": pets(), "labels": pets()["pet"]}), "'tag' has text or gaps; send the frame as"),
        (lambda fit: sx.fit({"table": "pets.csv", "label": "pet"}), "sx.read_table"),
        (lambda fit: sx.studies.search({"name": "iris"}, model={"activation": ["relu"]}), "one activation"),
        (lambda fit: sx.predict(fit, FRAME), "fit.model"),
        (
            lambda fit: sx.confusion(fit.model, {"x": FRAME[["PetId", "mass"]], "labels": pets()["pet"]}),
            "another order",
        ),
    ],
)
def test_a_slip_in_a_notebook_is_told_its_remedy(slip, remedy):
    with pytest.raises(ValueError, match=remedy):
        slip(sx.fit({"x": FRAME, "labels": pets()["pet"]}))


@pytest.mark.parametrize("kind", ["object", "string", "category"])
def test_a_frames_missing_label_is_blank(kind):
    assert sx.load({"x": [1, 2, 3], "labels": pd.Series(["a", None, "b"], dtype=kind)}).labels == [0, None, 1]


def test_a_table_prints_briefly_and_becomes_a_data_frame(tmp_path):
    (tmp_path / "a.csv").write_text("x,k\n1,a\n\n2,b\n")
    table = sx.read_table(tmp_path / "a.csv")
    assert repr(table) == "A table of 2 rows: x (number), k (text)\nSkipped 1 blank row."
    assert pd.DataFrame(table.to_dict()).to_dict("list") == {"x": [1, 2], "k": ["a", "b"]}


def test_the_search_beats_its_baselines_without_looking_at_the_test_rows():
    points = sx.load({"name": "circle", "size": 160})
    data = {"x": points.x, "labels": points.labels, "split": {"test": points.parts["test"]}}
    found = finish(SearchTask(data=data).job()).result
    constant, linear, network = found.contenders
    assert (constant["test"], network["test"]) == (0.5, 0)
    assert linear["test"] > 0.2
    flipped = [1 - label if row in points.parts["test"] else label for row, label in enumerate(points.labels)]
    assert finish(SearchTask(data={**data, "labels": flipped}).job()).result.model == found.model


def test_a_notebook_trains_on_frames_and_plots_the_regions():
    frame = pets().replace({"dog": "<b>dog</b>"})
    data = {"x": frame[["mass", "PetId"]], "labels": frame["pet"]}
    model = sx.fit(data).model
    assert sx.predict(model, frame[["PetId", "mass"]][:2]).labels == ["cat", "<b>dog</b>"]
    figure = sx.plot_regions(model, data, inputs=["PetId", "mass"])
    regions = np.array(figure.data[0].z)
    assert (set(regions[0]), set(regions[-1])) == ({1}, {0})
    assert "&lt;b&gt;dog&lt;/b&gt; (train)" in [trace.name for trace in figure.data]


@pytest.mark.parametrize(
    "table",
    [
        {"mass": [21, None], "coat": ["long", "short"]},
        [{"mass": 21, "coat": "long"}, {"coat": "short"}],
    ],
)
def test_new_rows_may_be_columns_or_records(table):
    model = sx.fit({"table": pets(), "label": "pet"}).model
    frame = pd.DataFrame({"mass": [21, np.nan], "coat": ["long", "short"]})
    np.testing.assert_array_equal(sx.predict(model, table=table).outputs, sx.predict(model, table=frame).outputs)


@pytest.mark.parametrize(("table", "cause"), [({"mass": [1, "?"]}, "mixes numbers and text"), ({"mass": 1}, "a list")])
def test_a_badly_written_column_is_named(table, cause):
    with pytest.raises(ValueError, match=f"'mass'.*{cause}"):
        sx.table_summary(table)


def test_a_summary_counts_how_each_column_is_spread():
    summary = sx.table_summary({"a": [0, 0.5, 11.5, 12, None], "b": ["x", "y", "y", "y", "x"]})
    assert [column["counts"] for column in summary.columns] == [[2, *[0] * 10, 2], [3, 2]]


def test_a_column_that_is_mostly_one_value_is_no_axis_however_telling():
    rows = np.arange(40)
    table = {"rare": np.maximum(0, rows - 29), "a": rows * 7 % 11, "b": rows * 3 % 13, "y": rows >= 30}
    assert sorted(sx.table_summary(table, answer="y").axes) == [1, 2]


def test_a_single_column_is_sent_to_the_series_lesson():
    assert "time series" in sx.table_summary({"passengers": [112, 118, 132]}).fault


def test_the_search_tunes_its_linear_baseline_too():
    x = np.random.default_rng(0).normal(size=(60, 30))
    data = {"x": x, "targets": x[:, :2].mean(axis=1), "split": {"test": 0.2}}
    found = sx.studies.search(data)
    _, linear, network = found.contenders
    assert linear["validation"] < network["validation"] / 2
    assert sx.fit(data, found.linear).scores["test"]["rmse"] == linear["test"] < 0.02


def test_a_histogram_of_whole_numbers_invents_no_gaps():
    summary = sx.table_summary({"score": list(range(1, 11)) * 2, "kind": ["a", "b"] * 10})
    assert summary.columns[0]["counts"] == [2] * 10


@pytest.mark.parametrize(
    ("data", "method", "remedy"),
    [
        ({"x": [[0], [1]], "y": [0, 1]}, None, "you mean labels"),
        ({"name": "xor"}, {"name": "adam", "lr": 0.1}, "you mean rate"),
        ({"name": "xor"}, "adam", '{"name": "bfgs"}'),
    ],
)
def test_another_library_s_words_get_a_remedy(data, method, remedy):
    with pytest.raises(ValueError, match=remedy):
        sx.fit(data, sx.MLP(), method)
