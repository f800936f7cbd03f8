"""The documented examples with a few fields changed. Unlike random bodies, most of these reach the engine."""

import json
import random
from functools import cache

import separatrix as sx
from separatrix_app.lessons.schema import patched
from separatrix_app.routes import EXAMPLES

ODD = [0, -1, 1, 2, 1e-300, 1e49, 1e300, 10**30, "", "x1", "\ud800", True, None, [], [0], [[]], [[1e49]], {}]
NUMBERS = [0, 1, 2, 3, -1, 0.5, 5e-324, 1e-300, 1e-12, 1e-50, 1e50, -1e50]
TABLE = [
    {"name": "a", "type": "number", "values": [1, None, 3, 1e50]},
    {"name": "b", "type": "text", "values": ["u", "v", None, "u"]},
    {"name": "c", "type": "number", "values": [0, 1, 1, None]},
]
DATA = [
    {"name": "xor"},
    {"name": "blobs", "size": 20, "split": {"validation": 0.3}},
    {"name": "bumps", "size": 20},
    {"name": "moons", "size": 2},
    {"x": [[1]], "targets": [[1]]},
    {"x": [[1, 1]] * 3, "labels": ["a", "b", None]},
    {"x": [[0, 0], [1, 1], [2, 0]], "labels": [0, 1, 1], "case_weights": [0, 0, 0]},
    {"x": [[1e50, -1e50], [-1e50, 1e-300], [0, 1e50]], "labels": [0, 1, 0], "case_weights": [1e50, 1, 0]},
    {"x": [[-1e50], [0], [1e50]], "targets": [[1e50], [-1e50], [0]]},
    {"x": [[0], [1e-300], [2e-300]], "targets": [[0, 1], [1, 0], [0, 0]]},
    {"x": [[0, 1], [1, 0], [1, 1]], "labels": ["a", "b", "c"], "reconstruct": {"noise": 10}},
    {"series": [None, 1, 1e50, None, -1e50, 3], "window": {"k": 2}},
    {"table": {"columns": TABLE}, "label": "b"},
    {"table": {"columns": TABLE}, "target": "c", "missing": "drop"},
]
MODELS = [
    {"kind": "unit"},
    {"kind": "svm", "kernel": "poly", "scale": "none"},
    {"kind": "rbf"},
    {"kind": "mlp", "hidden": []},
    {"kind": "mlp", "hidden": [1] * 12, "activation": "linear", "scale": "none", "start_range": 1e6},
    {"kind": "mlp", "hidden": [2], "features": ["x1^2", "x1*x2"], "scale": "none"},
]


def paths_in(value, prefix=""):
    """Each dotted path into a JSON value, with what it leads to."""
    items = value.items() if isinstance(value, dict) else enumerate(value[:3]) if isinstance(value, list) else []
    return [pair for key, item in items for pair in [(f"{prefix}{key}", item), *paths_in(item, f"{prefix}{key}.")]]


def fields_of(schema, definitions, prefix=""):
    """Each field that a schema allows, with the values that it names: choices, bounds and defaults."""
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    named = [schema[key] for key in ("minimum", "maximum", "const", "default") if key in schema]
    values = [
        *named,
        *schema.get("enum", ()),
        *{"number": NUMBERS, "boolean": [True, False]}.get(schema.get("type"), ()),
    ]
    found = [(prefix[:-1], value) for value in values if not (schema.get("type") == "integer" and value and value > 99)]
    for option in schema.get("anyOf", []) + schema.get("oneOf", []):
        found += fields_of(option, definitions, prefix)
    if schema.get("type") == "array" and "items" in schema:
        found += [
            (path, [value]) for path, value in fields_of(schema["items"], definitions, prefix) if path == prefix[:-1]
        ]
    for name, field in schema.get("properties", {}).items():
        found += fields_of(field, definitions, f"{prefix}{name}.")
    return found


@cache
def fitted(data, model):
    """A model that suits the data, for the routes that need weights."""
    try:
        return json.loads(sx.steps(json.loads(data), json.loads(model), steps=2).model.model_dump_json())
    except ValueError:
        return json.loads(model)


def mutants(route, document, count, seed=0):
    schema = document["paths"][f"/api/v1/{route}"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    fields = fields_of(schema, document["components"]["schemas"])
    dice = random.Random(f"{route} {seed}")

    def changed(body):
        path, value = dice.choice(paths_in(body))
        match dice.choice(["odd", "number", "field", "field", "run", "run", "huge"]):
            case "run" if "data" in body or "model" in body:
                data = dice.choice([*DATA, body.get("data", DATA[0])])
                model = dice.choice([*MODELS, body.get("model", MODELS[0])])
                model = fitted(json.dumps(data), json.dumps(model)) if dice.random() < 0.6 else model
                return body | {name: part for name, part in (("data", data), ("model", model)) if name in body}
            case "huge" if isinstance(body.get("model"), dict) and isinstance(body["model"].get("weights"), list):
                return patched(body, {"model.weights": [dice.choice([1e50, -1e50]) for _ in body["model"]["weights"]]})
            case "field":
                path, value = dice.choice(fields)
            case "odd":
                value = dice.choice(ODD)
            case _:
                value = dice.choice(NUMBERS)
        try:
            return patched(body, {path: value}) or body
        except (AttributeError, TypeError):  # An earlier change has put a plain value on this path.
            return body

    for _ in range(count):
        body = dice.choice(list(EXAMPLES[route].values()))
        for _ in range(dice.randint(1, 3)):
            body = changed(body)
        yield body
