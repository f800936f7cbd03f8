"""What to do about a request that pydantic has refused, where its own message does not say."""

from collections.abc import Mapping
from typing import Any

FIELDS_BY_OTHER_NAMES = {
    "x": ["X"],
    "labels (classes) or targets (numbers)": ["y", "Y"],
    "hidden, a list of layer sizes": ["size", "hidden_layer_sizes", "layers", "units"],
    "decay": ["alpha", "weight_decay", "lambda", "l2"],
    "weights": ["Wts"],
    "c": ["C", "cost"],
    "rate": ["lr", "learning_rate", "learning_rate_init", "eta"],
    "batch": ["batch_size"],
    "max_steps": ["epochs", "max_iter", "maxit"],
    "seed": ["random_state"],
}
"""As R's nnet, scikit-learn and PyTorch call them."""
EXAMPLES = 'as in {"kind": "mlp"} for a model, or {"name": "bfgs"} for a method'


def remedy_for(fault: Mapping[str, Any]) -> str | None:
    if fault["type"] == "extra_forbidden":
        name = fault["loc"][-1]
        advice = [f"Perhaps you mean {field}." for field, others in FIELDS_BY_OTHER_NAMES.items() if name in others]
        return " ".join([f"There is no field {name!r} here.", *(advice or ["/docs lists the fields."])])
    if fault["type"] == "union_tag_not_found":
        return f"Say which one, {EXAMPLES}."
    if fault["type"] == "model_attributes_type":
        return f"Send its settings by name, {EXAMPLES}."
    return None
