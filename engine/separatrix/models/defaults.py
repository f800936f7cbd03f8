"""The start weights and the decay of an MLP whose settings leave them out.

The constants come from the trials in benchmarks/defaults.py.
"""

import numpy as np

from separatrix.arrays import Floats
from separatrix.data.features import Scaling
from separatrix.models.activations import ActivationName
from separatrix.models.network import Network, with_bias
from separatrix.models.objective import Cases

GAIN = {"logistic": 2.0, "tanh": 1.0, "relu": 1.4, "linear": 1.0, "step": 1.0}
LEAST_DECAY = 0.002
SAMPLE = 1_500
QUERIES = 400


def start_weights(network: Network, activations: list[ActivationName], reach: float | None, seed: int) -> Floats:
    """Uniform within ±reach, or else within Glorot's range for each layer: gain × √(6 / (in + out))."""
    uniform = np.random.default_rng(seed).uniform(-1, 1, network.count)
    if reach is not None:
        return reach * uniform
    units, sources = np.array(network.shapes).T
    reaches = np.array([*(GAIN[name] for name in activations), 1.0]) * np.sqrt(6 / (units + sources))
    return uniform * np.repeat(reaches, units * sources)


def suitable_decay(cases: Cases, classes: bool) -> float:
    """More decay for more inputs and for noisier targets; little for clean shapes like the spiral."""
    if cases.size > SAMPLE:
        cases = cases.take(np.random.default_rng(0).choice(cases.size, SAMPLE, replace=False))
    features = cases.inputs[1:]
    noise = _noise(Scaling.of(features).apply(features), cases.targets)
    # Clean classes still need some: without it, the boundary wanders wherever the points leave a gap.
    decay = len(features) ** 1.5 * (0.01 + noise / 6 if classes else 2 * noise**2)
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
