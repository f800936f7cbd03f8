"""Every error is JSON with a `detail` list that names the field and the remedy."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.remedies import remedy_for
from separatrix.settings import InputError
from separatrix_app.pool import Unavailable
from separatrix_app.unread import Invalid

TOO_LARGE = f"The request is larger than the limit of {limits.BODY_BYTES // 2**20} MB."


class Fault(TypedDict):
    type: str
    loc: list[str | int]
    """The path to the field at fault."""
    msg: str


class Refusal(TypedDict):
    """The body of every error. A study that fails after its first line ends with one."""

    detail: list[Fault]


_AS_JSON = {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{Refusal.__name__}"}}}}
REFUSALS: dict[int | str, dict[str, Any]] = {
    413: {"description": TOO_LARGE, **_AS_JSON},
    422: {"description": "Bad input, or input past a limit.", **_AS_JSON},
    503: {
        "description": "The server is too busy. The same request may succeed later.",
        "headers": {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}},
        **_AS_JSON,
    },
}
"""The errors that any POST can give, for OpenAPI. `model` would file them under a study's JSON lines."""


def _plainer(fault: Mapping[str, Any]) -> Fault:
    """Pydantic's fault, with a remedy where it gives none, and without its names for the branches of a union."""
    loc = [key for key in fault["loc"] if not re.fullmatch(r"constrained-\w+|[\w-]+\[.*\]", str(key))]
    message = remedy_for(fault) or fault["msg"].removeprefix("Value error, ")
    return {"type": fault["type"], "loc": loc, "msg": message}


def detail_of(error: Exception) -> list[Fault]:
    if isinstance(error, InputError):
        return [{"type": "value_error", "loc": ["body", *error.field.split(".")], "msg": error.message}]
    if isinstance(error, Invalid | RequestValidationError):
        return list(map(_plainer, error.args[0] if isinstance(error, Invalid) else error.errors()))
    if isinstance(error, HTTPException):
        return [{"type": "http", "loc": [], "msg": TOO_LARGE if error.status_code == 413 else error.detail}]
    return [{"type": "unavailable", "loc": [], "msg": str(error)}]


def refusal_of(error: Exception) -> Response:
    status, headers = 422, None
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
    elif isinstance(error, Unavailable):
        status, headers = 503, {"Retry-After": "1"}
    return Response(to_json({"detail": detail_of(error)}), status, headers, "application/json")


def handle_errors(app: FastAPI) -> None:
    async def handler(request: Request, error: Exception) -> Response:
        return refusal_of(error)

    for kind in (InputError, Invalid, RequestValidationError, HTTPException, Unavailable):
        app.add_exception_handler(kind, handler)
