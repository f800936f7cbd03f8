"""What a model takes from the data when its settings leave it out.

The constants come from the trials in benchmarks/defaults.py.
"""

import numpy as np

from separatrix.arrays import Floats
from separatrix.data.features import Scaling
from separatrix.models.activations import ActivationName
from separatrix.models.kernels import gaussians
from separatrix.models.network import Network, with_bias
from separatrix.models.objective import Cases

GAIN = {"logistic": 2.0, "tanh": 1.0, "relu": 1.4, "linear": 1.0, "step": 1.0}
LEAST_DECAY = 0.002
USUAL_UNITS = 10
SAMPLE = 1_500
QUERIES = 400
GAMMA_SAMPLE = 300
NARROWINGS = (1, 4, 16, 64)


def start_weights(network: Network, activations: list[ActivationName], reach: float | None, seed: int) -> Floats:
    """Uniform within ±reach, or else within Glorot's range for each layer: gain × √(6 / (in + out))."""
    uniform = np.random.default_rng(seed).uniform(-1, 1, network.count)
    if reach is not None:
        return reach * uniform
    units, sources = np.array(network.shapes).T
    reaches = np.array([*(GAIN[name] for name in activations), 1.0]) * np.sqrt(6 / (units + sources))
    return uniform * np.repeat(reaches, units * sources)


def suitable_units(features: int, classes: int) -> int:
    """Many classes in many dimensions need more planes between them. Decay keeps the spare ones quiet."""
    return USUAL_UNITS * min(max(1, classes * min(features, 10) // USUAL_UNITS), 4)


def suitable_decay(cases: Cases, classes: bool) -> float:
    """More decay for more inputs and for noisier targets; little for clean shapes like the spiral."""
    if cases.size > SAMPLE:
        cases = cases.take(np.random.default_rng(0).choice(cases.size, SAMPLE, replace=False))
    features = cases.inputs[1:]
    noise = _noise(Scaling.of(features).apply(features), cases.targets)
    # Counted in full, the inputs of a short, wide table would bring a decay that leaves only a constant.
    width = min(len(features), max(10, cases.size / 5))
    # Clean classes still need some: without it, the boundary wanders wherever the points leave a gap.
    decay = width**1.5 * (0.01 + noise / 6 if classes else 2 * noise**2)
    # Among many classes, neighbours often disagree even where the boundaries are clean.
    decay *= min(1, 3 / len(cases.targets)) if classes else 1
    # A handful of cases, such as a logic gate, says nothing about noise.
    decay = LEAST_DECAY + decay * min(1, cases.size / 40) ** 2
    return float(f"{decay * (1 if cases.weights is None else min(1e6, cases.weights.mean())):.2g}")


def _noise(features: Floats, targets: Floats) -> float:
    """The share of the targets' variance that neither the nearest case nor a linear fit explains."""
    count, cases = features.shape
    variance = targets.var(axis=1).sum()
    if not variance > 0:
        return 0
    distances = np.square(features).sum(axis=0) - 2 * features[:, :: -(-cases // QUERIES)].T @ features
    queries = np.arange(0, cases, -(-cases // QUERIES))
    distances[np.arange(len(queries)), queries] = np.inf
    gaps = targets[:, queries] - targets[:, distances.argmin(axis=1)]
    # Neighbours that disagree more often than chance, as in XOR, are a pattern too.
    noise = max(0, 1 - abs(1 - np.square(gaps).sum(axis=0).mean() / (2 * variance)))
    if cases > 2 * (count + 1):
        design = with_bias(features).T
        residuals = targets.T - design @ np.linalg.lstsq(design, targets.T)[0]
        noise = min(noise, np.square(residuals).sum() / (cases - count - 1) / variance)
    return float(noise)


def suitable_gamma(features: Floats, signs: Floats, broad: float) -> float:
    """`broad` spans the whole data. It is kept unless a narrower Gaussian clearly gets more unseen cases right.

    The judge is a least-squares machine, whose miss on each case, were that case left out, has a closed form.
    """
    sample = np.random.default_rng(0).permutation(features.shape[1])[:GAMMA_SAMPLE]
    features, signs = features[:, sample], signs[:, sample]
    best, fewest = broad, np.inf
    for gamma in (broad * factor for factor in NARROWINGS):
        inverse = np.linalg.inv(gaussians(features, features, gamma) + 1 + np.eye(len(sample)))
        scores = signs - signs @ inverse / inverse.diagonal()
        right = scores[0] * signs[0] > 0 if len(signs) == 1 else scores.argmax(axis=0) == signs.argmax(axis=0)
        if (wrong := np.count_nonzero(~right)) < fewest:
            # Fewer mistakes by less than their standard error could be chance.
            best, fewest = gamma, float(wrong - max(1, np.sqrt(wrong)))
        if fewest <= 0:
            break
    return best
