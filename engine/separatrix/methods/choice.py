"""Every method by name, and which one trains a model when the caller does not say."""

from typing import Annotated

from pydantic import Field

from separatrix.methods.bfgs import BFGS
from separatrix.methods.gradient_descent import SGD, Adam, GradientDescent
from separatrix.methods.lbfgs import LBFGS
from separatrix.methods.unit_rules import Delta, Perceptron, UnitRule
from separatrix.models.kinds import Model
from separatrix.models.unit import Unit
from separatrix.settings import InputError

Method = Annotated[Perceptron | Delta | SGD | Adam | BFGS | LBFGS, Field(discriminator="name")]

MOST_BFGS_WEIGHTS = 300
MOST_BFGS_CASES = 5_000


def method_for(model: Model, cases: int, method: Method | None) -> Method:
    """`method`, or a good choice, checked against the model and with its defaults filled in."""
    method = method or _chosen(model, cases)
    if isinstance(model, Unit):
        if not isinstance(method, UnitRule):
            raise InputError("method.name", f"A unit learns by perceptron or delta, not by {method.name}.")
    elif isinstance(method, UnitRule):
        raise InputError("method.name", f"An mlp learns by sgd, adam, bfgs or lbfgs, not by {method.name}.")
    elif model.l1 and not isinstance(method, GradientDescent):
        message = f"An L1 penalty has a kink at zero, which {method.name} cannot handle. Use sgd or adam."
        raise InputError("model.l1", message)
    return method.settled(cases, model.weight_count)


def _chosen(model: Model, cases: int) -> Method:
    if isinstance(model, Unit):
        return Perceptron()
    if model.l1:
        return Adam()
    return BFGS() if model.weight_count <= MOST_BFGS_WEIGHTS and cases <= MOST_BFGS_CASES else LBFGS()
