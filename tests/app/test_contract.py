"""Whatever is sent, the reply is one that the OpenAPI document describes: never a 500.

For a deeper search, set SEPARATRIX_FUZZ to a number; it seeds the search and multiplies its length.
"""

import json
import os

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode

from separatrix_app.routes import EXAMPLES
from tests.app.mutants import mutants

DEPTH = int(os.environ.get("SEPARATRIX_FUZZ", "1"))
AS_JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def document(api, server):
    return api.get(f"{server}/openapi.json").json()


@pytest.fixture(scope="module")
def schema(document):
    return schemathesis.openapi.from_dict(document)


@schemathesis.deserializer("application/jsonl")
def one_line(context, response):
    return json.loads(response.content)


def check(operation, reply):
    """A study's lines are checked one by one."""
    described = operation.definition.raw["responses"]
    assert str(reply.status_code) in described.keys() - {"503"}, reply.request.content[:2000]
    assert reply.headers["content-type"] in described[str(reply.status_code)]["content"]
    for line in reply.content.splitlines():
        part = httpx.Response(reply.status_code, headers={"content-type": reply.headers["content-type"]}, content=line)
        part.request, part.elapsed = reply.request, reply.elapsed
        operation.validate_response(part)


@pytest.mark.parametrize(
    ("name", "field", "start"),
    [("Data", "case_weights", "One a row"), ("Fit", "reason", "Why"), ("Ending", "share", "Of all the cells")],
)
def test_own_inherited_and_dictionary_fields_are_described(document, name, field, start):
    assert document["components"]["schemas"][name]["properties"][field]["description"].startswith(start)


@pytest.mark.parametrize("route", ["datasets", "lessons", "health"])
def test_a_listing_keeps_to_its_schema(api, schema, route):
    check(schema[f"/api/v1/{route}"]["GET"], api.get(route))


@pytest.mark.parametrize("route", [*EXAMPLES, "tables"])
def test_generated_requests_get_documented_replies(api, schema, route):
    operation = schema[f"/api/v1/{route}"]["POST"]

    @seed(DEPTH)
    @settings(max_examples=12 * DEPTH, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(GenerationMode.POSITIVE))
    def send(case):
        sent = case.as_transport_kwargs(base_url=str(api.base_url))
        body = json.dumps(sent["json"]) if "json" in sent else sent.get("data")
        check(
            operation, api.post(route, content=body, params=sent["params"], headers={"Content-Type": case.media_type})
        )

    send()


@pytest.mark.parametrize("route", EXAMPLES)
def test_the_examples_and_their_mutants_get_documented_replies(api, schema, document, route):
    count = (6 if route.startswith("studies") else 40) * DEPTH
    for body in [*EXAMPLES[route].values(), *mutants(route, document, count, DEPTH)]:
        check(schema[f"/api/v1/{route}"]["POST"], api.post(route, content=json.dumps(body), headers=AS_JSON))


def test_a_reply_that_breaks_its_schema_is_noticed(api, schema):
    reply = api.post("studies/error-surface", json=next(iter(EXAMPLES["studies/error-surface"].values())))
    with pytest.raises(AssertionError, match="schema"):
        check(schema["/api/v1/studies/sweep"]["POST"], reply)
