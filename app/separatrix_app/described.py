"""The docstring under each field, as its description in the OpenAPI document.

Pydantic can read these itself, but does so as each class is made, which doubles the time of an import.
"""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from fastapi import FastAPI


def describe_fields(app: FastAPI) -> None:
    """From now on, the application's OpenAPI document has the descriptions. It is made when first asked for."""
    bare = app.openapi

    @cache
    def described() -> dict[str, Any]:
        document = bare()
        schemas = document["components"]["schemas"].values()
        for kind in _classes():
            for schema in schemas:
                if schema.get("title") == kind.__name__ and schema.get("properties", {}).keys() == _fields(kind):
                    _describe(schema["properties"], kind)
        return document

    app.openapi = described  # type: ignore[method-assign]


def _classes() -> Iterator[type]:
    for name, module in list(sys.modules.items()):
        if name.startswith("separatrix"):
            yield from (kind for _, kind in inspect.getmembers(module, inspect.isclass) if kind.__module__ == name)


def _fields(kind: type) -> set[str]:
    """Of a model or a typed dictionary. They tell apart classes that share a name."""
    return set(getattr(kind, "model_fields", kind.__annotations__))


def _describe(properties: dict[str, Any], kind: type) -> None:
    """A field takes its description from the nearest class that declares it."""
    declared: dict[str, str | None] = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("separatrix"):
            declared |= _docstrings(base.__module__).get(base.__name__, {})
    for name, field in properties.items():
        if text := declared.get(name):
            field["description"] = text


@cache
def _docstrings(module: str) -> dict[str, dict[str, str | None]]:
    """By class and by field."""
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: dict(_declarations(node)) for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def _declarations(kind: ast.ClassDef) -> Iterator[tuple[str, str | None]]:
    for statement, following in pairwise([*kind.body, None]):
        match statement, following:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                yield name, inspect.cleandoc(text)
            case ast.AnnAssign(target=ast.Name(id=name)), _:
                yield name, None
