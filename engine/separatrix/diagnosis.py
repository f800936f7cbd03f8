"""Plain-language notes on what is wrong with a network as it stands."""

from dataclasses import replace

import numpy as np

from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset, Note, Part
from separatrix.metrics import Score
from separatrix.models.activations import ACTIVATIONS, ActivationName
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.models.objective import Objective

SAMPLE = 2_000
"""A network is judged on at most this many training cases."""


def diagnose(model: Model, dataset: Dataset, weights: Floats, scores: dict[Part, Score]) -> list[Note]:
    """weights: a stack of one."""
    if not isinstance(model, MLP):
        return []
    sample = dataset.train
    if len(sample) > SAMPLE:
        sample = np.random.default_rng(0).choice(sample, SAMPLE, replace=False)
    objective = model.objective(replace(dataset, parts={"train": sample}))
    forward = objective.network.forward(weights, objective.cases.inputs)
    layers = [(name, layer[0]) for name, layer in zip(model.activations, forward.hidden, strict=True)]
    # Idle units are no trouble in a network that already gets every training case right.
    layers = [] if scores["train"].get("wrong") == 0 else layers
    found = {
        "constant": _constant(model, objective, forward.y),
        "step": "Step units have no slope, so training cannot reach them or anything before them."
        if "step" in model.activations
        else None,
        "dead": _dead(layers),
        "saturated": _saturated(layers),
        "overfit": _overfit(scores),
    }
    return [{"code": code, "text": text} for code, text in found.items() if text]


def _constant(model: MLP, objective: Objective, y: Floats) -> str | None:
    _, targets, case_weights = objective.cases
    shares = np.ones(targets.shape[1]) if case_weights is None else case_weights
    mean = (targets @ shares / shares.sum())[None, :, None]
    if model.output == "softmax":
        mean /= mean.sum()
    baseline, own = ((objective.network.output.loss(answer, targets) * shares).sum() for answer in (mean, y))
    if not (baseline > 1e-9 and own >= 0.98 * baseline):
        return None
    constant = "the mean" if model.classes is None else "the class shares"
    hint = " Scaling is off, which is a common cause." if model.scale == "none" and model.layers else ""
    return f"This is no better than a constant: always answering {constant} does as well.{hint}"


def _dead(layers: list[tuple[ActivationName, Floats]]) -> str | None:
    silent = [y.max(axis=1) <= 0 for name, y in layers if name == "relu"]
    return _many(silent, "ReLU units are dead: no training case turns them on, so they cannot learn.")


def _saturated(layers: list[tuple[ActivationName, Floats]]) -> str | None:
    flat = [ACTIVATIONS[name].slope(y).mean(axis=1) < 2e-3 for name, y in layers if name in ("logistic", "tanh")]
    return _many(flat, "units are saturated: flat for nearly every training case, so they hardly learn.")


def _many(afflicted: list[np.typing.NDArray[np.bool_]], complaint: str) -> str | None:
    """A few idle units are normal; half of a layer is a problem."""
    if not any(layer.mean() >= 0.5 for layer in afflicted):
        return None
    return f"{sum(layer.sum() for layer in afflicted)} of {sum(map(len, afflicted))} {complaint}"


def _overfit(scores: dict[Part, Score]) -> str | None:
    part: Part = "validation" if "validation" in scores else "test"
    if part not in scores:
        return None
    train, held_out = scores["train"], scores[part]
    if "accuracy" in train:
        accuracy = held_out["accuracy"]
        chance = 2 * np.sqrt(accuracy * (1 - accuracy) / held_out["cases"])
        if train["accuracy"] - accuracy > max(0.05, chance):
            return (
                f"Overfitting: {train['accuracy']:.0%} of training cases are right, but {accuracy:.0%} of {part} cases."
            )
        return None
    fitted, unseen = train["rmse"], held_out["rmse"]
    if fitted and unseen and unseen > 1.5 * fitted and (train["r2"] or 0) - (held_out["r2"] or 0) > 0.05:
        return f"Overfitting: the error is {fitted:.3g} on training cases, but {unseen:.3g} on {part} cases."
    return None
