"""Test scores with all defaults, beside scikit-learn's scaler and MLP with theirs, on the same splits.

Run: python -m benchmarks.defaults
"""

import warnings

import numpy as np
from sklearn import datasets
from sklearn.metrics import accuracy_score, r2_score
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import separatrix as sx

SPLITS = 10


def built_in(name, **settings):
    points = sx.load({"name": name, **settings})
    return np.array(points.x), np.array(points.labels) if points.labels else np.ravel(points.targets)


PROBLEMS = {
    "wine": datasets.load_wine(return_X_y=True),
    "breast cancer": datasets.load_breast_cancer(return_X_y=True),
    "iris": datasets.load_iris(return_X_y=True),
    "digits": datasets.load_digits(return_X_y=True),
    "20 inputs, 8% flipped": datasets.make_classification(600, 20, n_informative=5, flip_y=0.08, random_state=0),
    "4 classes, 8 inputs": datasets.make_classification(1500, 8, n_informative=6, n_classes=4, random_state=1),
    "noisy hole": built_in("hole", noise=0.1),
    "diabetes": datasets.load_diabetes(return_X_y=True),
    "Friedman 1": datasets.make_friedman1(500, noise=1, random_state=0),
    "bumps": built_in("bumps"),
}


def scores(x, y, seed):
    classes = y.dtype.kind == "i"
    train_x, test_x, train_y, test_y = train_test_split(x, y, random_state=seed, stratify=y if classes else None)
    peer = make_pipeline(StandardScaler(), (MLPClassifier if classes else MLPRegressor)(random_state=seed))
    with warnings.catch_warnings(action="ignore"):
        peer.fit(train_x, train_y)
    fit = sx.fit({"x": train_x, "labels" if classes else "targets": train_y.tolist()}, sx.MLP(seed=seed))
    guess = sx.predict(fit.model, test_x)
    ours = accuracy_score(test_y, guess.labels) if classes else r2_score(test_y, guess.outputs)
    return ours, peer.score(test_x, test_y), fit.model.decay


if __name__ == "__main__":
    print("| Data | Separatrix | scikit-learn | Decay chosen |\n| --- | --- | --- | --- |")
    for name, problem in PROBLEMS.items():
        ours, peer, decay = np.mean([scores(*problem, seed) for seed in range(SPLITS)], axis=0)
        print(f"| {name} | {ours:.3f} | {peer:.3f} | {decay:.2g} |", flush=True)
