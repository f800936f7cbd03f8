"""Every kind of model."""

from typing import Annotated

from pydantic import Field

from separatrix.models.mlp import MLP
from separatrix.models.rbf import RBF
from separatrix.models.svm import SVM
from separatrix.models.unit import Unit

Model = Annotated[Unit | MLP | RBF | SVM, Field(discriminator="kind")]
