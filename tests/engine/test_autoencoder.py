import numpy as np
import pytest
from sklearn.decomposition import PCA

import separatrix as sx
from separatrix.analyses.autoencoder import DecodeTask, DenoiseTask, EncodeTask, ReconstructionsTask
from separatrix.jobs import finish

IRIS = {"name": "iris", "reconstruct": {}}
FLOWERS = sx.load(IRIS).x


def run(task, **fields):
    return finish(task(**fields).job(limited=True))


def untrained(data=IRIS, **settings):
    return sx.steps(data, sx.MLP(**settings), steps=0).model


@pytest.mark.parametrize(("hidden", "size"), [([2], 2), ([5, 2, 6], 2), ([1, 3], 1), ([4, 3], 3)])
def test_decoding_a_code_is_the_rest_of_the_forward_pass(hidden, size):
    model = untrained(hidden=hidden)
    codes = run(EncodeTask, model=model, x=FLOWERS).codes
    assert np.shape(codes) == (150, size)
    outputs = sx.predict(model, FLOWERS).outputs
    np.testing.assert_allclose(run(DecodeTask, model=model, codes=codes).x, outputs)
    np.testing.assert_allclose(run(DenoiseTask, model=model, x=FLOWERS).x, outputs)


def test_denoising_by_hand():
    weights = [0, 0.5, 0.5, 0, 1, 0, 1]
    mean = {"hidden": [1], "activation": "linear", "output": "linear", "scale": "none", "weights": weights}
    cleaned = run(DenoiseTask, model=mean, x=[[1, 1], [0, 6]])
    assert (cleaned.x, cleaned.change) == ([[1, 1], [3, 3]], [0, 3])


def test_pca_agrees_with_scikit_learn():
    data = {"name": "digits", "reconstruct": {}}
    points = sx.load(data)
    train, test = (np.array(points.x)[points.parts[part]] for part in ("train", "test"))
    pca = PCA(5, svd_solver="full").fit(train)
    expected = np.sqrt(np.square(pca.inverse_transform(pca.transform(test)) - test).mean())
    report = run(ReconstructionsTask, data=data, model=untrained(data, hidden=[5]))
    assert report.errors["test"]["pca"] == pytest.approx(expected)


def test_pca_is_found_in_the_units_of_the_error_and_across_blocks():
    x = np.random.default_rng(0).normal(size=(50_000, 3)) @ [[100, 2, 0], [0, 1, 0.01], [30, 0, 0.02]] + 1e6
    data = {"x": x, "reconstruct": {}}
    standard = (x - x.mean(axis=0)) / x.std(axis=0)
    pca = PCA(2, svd_solver="full").fit(standard)
    misses = (pca.inverse_transform(pca.transform(standard)) - standard) * x.std(axis=0)
    report = run(ReconstructionsTask, data=data, model=untrained(data, hidden=[2]))
    assert report.errors["train"]["pca"] == pytest.approx(np.sqrt(np.square(misses).mean()))


@pytest.mark.parametrize(("name", "size"), [("digits", 2), ("digits", 16), ("flea", 2)])
def test_a_linear_autoencoder_comes_within_two_per_cent_of_pca(name, size):
    data = {"name": name, "reconstruct": {}}
    model = sx.fit(data, sx.MLP(hidden=[size], activation="linear"), sx.LBFGS(max_steps=100)).model
    for errors in run(ReconstructionsTask, data=data, model=model).errors.values():
        assert errors["network"] == pytest.approx(errors["pca"], rel=0.02)
        assert abs(errors["excess"]) < 0.02


def test_samples_are_held_out_rows_of_each_class():
    model, test = untrained(hidden=[2]), sx.load(IRIS).parts["test"]
    first, second = (run(ReconstructionsTask, data=IRIS, model=model, sample=turn, codes=True) for turn in (0, 1))
    assert [sample["label"] for sample in first.samples] == sx.load({"name": "iris"}).classes
    assert len({sample["row"] for sample in first.samples + second.samples} & set(test)) == 6
    assert all(first.codes[sample["row"]] == sample["code"] for sample in first.samples)


def test_a_table_without_labels_is_sampled_in_order():
    data = {"x": FLOWERS, "reconstruct": {}}
    report = run(ReconstructionsTask, data=data, model=untrained(data, hidden=[2]), sample=1)
    assert [sample["row"] for sample in report.samples] == list(range(10, 20))


@pytest.mark.parametrize(
    ("task", "fields", "cause"),
    [
        (EncodeTask, {"model": untrained(hidden=[]), "x": FLOWERS}, "needs a hidden layer"),
        (EncodeTask, {"model": untrained(skip=True), "x": FLOWERS}, "Skip links"),
        (EncodeTask, {"model": untrained({"name": "iris"}), "x": FLOWERS}, "4 inputs need as many outputs"),
        (DenoiseTask, {"model": untrained(), "x": [[1, 2]]}, "takes 4 inputs a row, not 2"),
        (DecodeTask, {"model": untrained(hidden=[2]), "codes": [[1, 2, 3]]}, "has 2 numbers, not 3"),
        (DecodeTask, {"model": {}, "codes": [[1]]}, "how many outputs"),
        (ReconstructionsTask, {"model": untrained(), "data": {"name": "iris"}}, "its own target"),
    ],
)
def test_refusals_name_the_cause(task, fields, cause):
    with pytest.raises(sx.InputError, match=cause):
        run(task, **fields)


def test_packed_rows_are_the_listed_ones():
    x = np.random.default_rng(0).normal(size=(30, 4))
    model = sx.fit({"x": x, "reconstruct": {}}, {"kind": "mlp", "hidden": [2]}, {"name": "bfgs", "max_steps": 3}).model
    for function, rows, field in [(sx.encode, x, "codes"), (sx.decode, x[:, :2], "x"), (sx.denoise, x, "x")]:
        listed, packed = (getattr(function(model, rows, encoding=each), field) for each in ("list", "packed"))
        assert packed.unpacked().tolist() == listed
