"""A run as code that reproduces it: a curl call, a Python script, and an R script where nnet can express it."""

import json
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.methods.bfgs import BFGS
from separatrix.methods.choice import Method
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.run import Run
from separatrix.settings import Reply
from separatrix.task import Task, refuse_if_large

PYTHON = """import separatrix as sx

{request}

fit = sx.fit(data, model, method)
print("objective", fit.objective)
for part, score in fit.scores.items():
    print(part, score)
"""

R = """library(nnet)

# Every row's features, as the first layer sees them{scaled}, and its targets.
x <- {x}
y <- {y}
parts <- list({parts})
start <- {start}

fit <- nnet(x[parts$train, , drop = FALSE], y[parts$train, , drop = FALSE], weights = {case_weights},
            size = {size}, skip = {skip}, {output}decay = {decay}, Wts = start, MaxNWts = length(start),
            maxit = {maxit}, abstol = {abstol!r}, reltol = {reltol!r}, trace = FALSE)

# Training is chaotic: after some hundreds of steps, rounding can lead R to a nearby minimum.
cat("objective", format(fit$value, digits = 15), "\\n")
for (part in names(parts)) {{
  rows <- parts[[part]]
  outputs <- predict(fit, x[rows, , drop = FALSE])
{report}
}}
"""
R_CLASSES = """  class_of <- function(m) if (ncol(m) == 1) 1 + (m[, 1] > 0.5) else max.col(m, "first")
  classes <- {classes}
  named <- function(m) factor(class_of(m), seq_along(classes), classes)
  cat(part, "wrong", sum(class_of(outputs) != class_of(y[rows, , drop = FALSE])), "\\n")
  print(table(predicted = named(outputs), true = named(y[rows, , drop = FALSE])))"""
R_NUMBERS = """  errors <- sweep(outputs - y[rows, , drop = FALSE], 2, {spread}, "*")
  cat(part, "rmse", format(sqrt(mean(errors^2)), digits = 15), "\\n")"""
R_OUTPUTS = {"linear": "linout = TRUE, ", "logistic": "", "entropy": "entropy = TRUE, ", "softmax": "softmax = TRUE, "}


class Code(Reply):
    curl: str
    python: str
    r: str | None
    no_r: str | None
    """Why there is no R script, if there is none."""


class CodeTask(Task):
    """Write out a run as a curl call, a Python script and an R script, each with its data."""

    data: Data
    model: Model
    method: Method | None = None
    server: Annotated[str, Field(pattern=r"^https?://[\w.:\[\]-]+$", max_length=200)] = "http://127.0.0.1:8000"

    def job(self, limited: bool = False) -> Job[Code]:
        run = Run(self.data.load(), self.model, self.method, limited=limited)
        obstacle = _obstacle_to_nnet(run)
        if limited:
            sizes, x = run.start.sizes, run.dataset.x
            in_r = 0 if obstacle else len(x) * (sizes[0] + sizes[-1])
            refuse_if_large(2 * x.size + in_r, "data", "That is too much data to write into a script.")
        values = {"data", "model"} if self.method is None else {"data", "model", "method"}
        request = self.model_dump(mode="json", include=values, exclude_unset=True)
        request["model"]["kind"] = self.model.kind
        if self.method is not None:
            request["method"] = {"name": self.method.name, **self.method.model_dump(mode="json", exclude_defaults=True)}
        yield None
        # JSON on one line cannot end the quoted here-document, in which the shell expands nothing.
        curl = (
            f"curl -sS '{self.server}/api/v1/fit' -H 'Content-Type: application/json' --data-binary @- <<'JSON'\n"
            f"{json.dumps(request)}\nJSON\n"
        )
        yield None
        python = PYTHON.format(request=_literal(request))
        yield None
        return Code(curl=curl, python=python, r=None if obstacle else _r_script(run), no_r=obstacle)


def _literal(request: dict[str, Any]) -> str:
    """A line for each setting, with the data last, so that a long table does not bury the rest."""

    def written(settings: dict[str, Any] | None) -> str:
        lines = sorted((f"    {name!r}: {value!r},\n" for name, value in (settings or {}).items()), key=is_long)
        return "None" if settings is None else f"{{\n{''.join(lines)}}}"

    def is_long(line: str) -> bool:
        return len(line) > 200

    return "\n".join(f"{name} = {written(request.get(name))}" for name in ("model", "method", "data"))


def _obstacle_to_nnet(run: Run) -> str | None:
    model = run.start
    if not isinstance(model, MLP):
        return "nnet fits only multilayer perceptrons."
    needs = {
        "one hidden layer at most": len(model.layers) > 1,
        "logistic hidden units": any(name != "logistic" for name in model.activations),
        "the BFGS method": not isinstance(run.method, BFGS),
        "no early stopping": run.best_step is not None,
    }
    unmet = [need for need, is_unmet in needs.items() if is_unmet]
    return f"R's nnet needs {' and '.join(unmet)}." if unmet else None


def _r_script(run: Run) -> str:
    model, method, dataset = run.start, run.method, run.dataset
    assert isinstance(model, MLP)
    assert isinstance(method, BFGS)
    objectives = [model.objective(dataset, part) for part in dataset.parts]
    ends = np.cumsum([objective.cases.size for objective in objectives])
    if model.classes is None:
        spread = model.target_scaling.spread if model.target_scaling else [1.0] * model.sizes[-1]
        report = R_NUMBERS.format(spread=_r_vector(spread))
    else:
        report = R_CLASSES.format(classes=f"c({', '.join(_r_text(str(name)) for name in model.classes)})")
    train, decay = objectives[0].cases, objectives[0].decay[0]
    return R.format(
        scaled=" (standardised on the training rows)" if model.scaling else "",
        x=_r_matrix(np.hstack([objective.cases.inputs[1:] for objective in objectives])),
        y=_r_matrix(np.hstack([objective.cases.targets for objective in objectives])),
        parts=", ".join(
            f"{part} = {end - len(rows) + 1}:{end}"
            for (part, rows), end in zip(dataset.parts.items(), ends, strict=True)
        ),
        start=_r_vector(model.stack[0]),
        case_weights=f"rep(1, {train.size})" if train.weights is None else _r_vector(train.weights),
        size=sum(model.layers),
        skip="TRUE" if model.skip or not model.layers else "FALSE",
        output=R_OUTPUTS[model.output or "linear"],
        decay=repr(float(decay[0])) if len(set(decay)) == 1 else _r_vector(decay),
        maxit=method.max_steps + 1 if method.max_steps else 0,
        abstol=method.abstol,
        reltol=method.reltol,
        report=report,
    )


def _r_vector(numbers: Any) -> str:
    texts = [repr(number).removesuffix(".0") for number in np.asarray(numbers, dtype=np.float64).tolist()]
    # R's console cuts very long lines short.
    return "c(" + ",\n  ".join(", ".join(texts[start : start + 5]) for start in range(0, len(texts), 5)) + ")"


def _r_matrix(columns: Any) -> str:
    return f"matrix(ncol = {len(columns)}, {_r_vector(columns.ravel())})"


def _r_text(text: str) -> str:
    """Anything but plain letters and digits is written by its code point, so that it stays text."""
    return (
        '"'
        + "".join(c if c.isascii() and (c.isalnum() or c in " _-.") else f"\\U{{{ord(c) or 32:x}}}" for c in text)
        + '"'
    )
