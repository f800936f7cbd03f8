"""The two halves of an autoencoder, apart and together."""

from separatrix.analyses import autoencoder as tasks
from separatrix_app.routes.declare import TOPICS

# Its code is the mean of two inputs, and it rebuilds both as that mean.
MEAN = {
    "kind": "mlp",
    "hidden": [1],
    "activation": "linear",
    "output": "linear",
    "outputs": 2,
    "scale": "none",
    "weights": [0, 0.5, 0.5, 0, 1, 0, 1],
}
ROWS = [[1, 1.2], [2, 1.9], [3, 3.1], [4, 3.8]]

TOPICS.compute(
    "encode", tasks.EncodeTask, tasks.Codes, "Squeeze rows into codes", {"Two to one": {"model": MEAN, "x": ROWS}}
)
TOPICS.compute(
    "decode",
    tasks.DecodeTask,
    tasks.Rebuilt,
    "Rebuild rows from codes",
    {"One to two": {"model": MEAN, "codes": [[2]]}},
)
TOPICS.compute(
    "denoise", tasks.DenoiseTask, tasks.Denoised, "Remove noise from rows", {"Onto a line": {"model": MEAN, "x": ROWS}}
)
TOPICS.compute(
    "reconstructions",
    tasks.ReconstructionsTask,
    tasks.Reconstructions,
    "Judge an autoencoder, beside PCA",
    {"Points near a line": {"data": {"x": ROWS, "reconstruct": {}}, "model": MEAN, "codes": True}},
)
