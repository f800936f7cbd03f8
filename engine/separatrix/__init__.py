"""Separatrix: see how a neural network learns to separate classes.

>>> import separatrix as sx
>>> fit = sx.fit({"name": "hole"}, sx.MLP(hidden=[10]))
>>> sx.predict(fit.model, [[0, 0], [1, 1]]).labels
[0, 1]
"""

from separatrix import studies
from separatrix.data.listing import datasets
from separatrix.data.source import Data
from separatrix.data.splits import Split
from separatrix.functions import (
    activations,
    class_surfaces,
    code,
    confusion,
    cube,
    decode,
    delta_trace,
    denoise,
    dual_surface,
    encode,
    error_curve,
    explain,
    features,
    fit,
    fitted_curve,
    fitted_values,
    forecast,
    frames_at,
    gram,
    grid,
    hidden_space,
    interpolate,
    load,
    margin,
    mistakes,
    predict,
    read_table,
    reconstructions,
    response_table,
    series,
    steps,
    table_summary,
    threshold,
    trail,
)
from separatrix.methods.bfgs import BFGS
from separatrix.methods.gradient_descent import SGD, Adam
from separatrix.methods.lbfgs import LBFGS
from separatrix.methods.least_squares import LeastSquares
from separatrix.methods.smo import SMO
from separatrix.methods.unit_rules import Delta, Perceptron
from separatrix.models.mlp import MLP
from separatrix.models.rbf import RBF
from separatrix.models.svm import SVM
from separatrix.models.unit import Unit
from separatrix.plots import plot_regions
from separatrix.settings import InputError

__all__ = [
    "BFGS", "LBFGS", "MLP", "RBF", "SGD", "SMO", "SVM", "Adam", "Data", "Delta", "InputError", "LeastSquares",
    "Perceptron", "Split", "Unit", "activations", "class_surfaces", "code", "confusion", "cube", "datasets", "decode",
    "delta_trace", "denoise", "dual_surface", "encode", "error_curve", "explain", "features", "fit", "fitted_curve",
    "fitted_values", "forecast", "frames_at", "gram", "grid", "hidden_space", "interpolate", "load", "margin",
    "mistakes", "plot_regions", "predict", "read_table", "reconstructions", "response_table", "series", "steps",
    "studies", "table_summary", "threshold", "trail",
]  # fmt: skip
