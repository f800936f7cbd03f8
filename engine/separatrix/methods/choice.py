"""Every method by name, and which one trains a model when the caller does not say."""

from typing import Annotated

from pydantic import Field

from separatrix.methods.bfgs import BFGS
from separatrix.methods.gradient_descent import SGD, Adam, GradientDescent
from separatrix.methods.lbfgs import LBFGS
from separatrix.methods.least_squares import LeastSquares
from separatrix.methods.smo import SMO
from separatrix.methods.unit_rules import Delta, Perceptron
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.settings import InputError

Method = Annotated[Perceptron | Delta | SGD | Adam | BFGS | LBFGS | LeastSquares | SMO, Field(discriminator="name")]

LEARNS_BY = {
    "unit": ("A unit", ["perceptron", "delta"]),
    "mlp": ("An mlp", ["sgd", "adam", "bfgs", "lbfgs"]),
    "rbf": ("An rbf network", ["least_squares", "sgd", "adam", "bfgs", "lbfgs"]),
    "svm": ("An svm", ["smo"]),
}
MOST_BFGS_WEIGHTS = 300
MOST_BFGS_CASES = 5_000


def method_for(model: Model, cases: int, method: Method | None) -> Method:
    """`method`, or a good choice, checked against the model and with its defaults filled in."""
    method = method or _chosen(model, cases)
    learner, names = LEARNS_BY[model.kind]
    if method.name not in names:
        choices = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        raise InputError("method.name", f"{learner} learns by {choices}, not by {method.name}.")
    if isinstance(model, MLP) and model.l1 and not isinstance(method, GradientDescent):
        message = f"An L1 penalty has a kink at zero, which {method.name} cannot handle. Use sgd or adam."
        raise InputError("model.l1", message)
    return method.settled(cases, model.weight_count)


def _chosen(model: Model, cases: int) -> Method:
    if model.kind == "unit":
        return Perceptron()
    if model.kind == "svm":
        return SMO()
    if model.kind == "rbf":
        return LeastSquares()
    if model.l1:
        return Adam()
    return BFGS() if model.weight_count <= MOST_BFGS_WEIGHTS and cases <= MOST_BFGS_CASES else LBFGS()
