"""The start weights and the decay of an MLP whose settings leave them out."""

import numpy as np

from separatrix.arrays import Floats
from separatrix.models.activations import ActivationName
from separatrix.models.network import Network
from separatrix.models.objective import Cases
from separatrix.models.outputs import OutputName

GAIN = {"logistic": 2.0, "tanh": 1.0, "relu": 1.4, "linear": 1.0, "step": 1.0}


def start_weights(network: Network, activations: list[ActivationName], reach: float | None, seed: int) -> Floats:
    uniform = np.random.default_rng(seed).uniform(-1, 1, network.count)
    if reach is not None:
        return reach * uniform
    gains = [*(GAIN[name] for name in activations), 1.0]
    reaches = [gain * np.sqrt(6 / (units + fed)) for gain, (units, fed) in zip(gains, network.shapes, strict=True)]
    return uniform * np.repeat(reaches, [units * fed for units, fed in network.shapes])


def suitable_decay(cases: Cases, output: OutputName) -> float:
    return 0.01
