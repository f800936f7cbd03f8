import json
from operator import attrgetter

import httpx
import pytest
from pydantic_core import to_json

import separatrix as sx
from separatrix import limits
from separatrix_app.lessons.schema import patched
from separatrix_app.routes import EXAMPLES
from tests.serving import serving

REQUESTS = [(route, body) for route, examples in EXAMPLES.items() for body in examples.values()]
IRIS = {"data": {"name": "iris"}, "model": {"kind": "mlp"}}


@pytest.mark.parametrize(("route", "body"), REQUESTS, ids=[route for route, _ in REQUESTS])
def test_every_documented_example_works(api, route, body):
    reply = api.post(route, json=body)
    assert reply.status_code == 200
    assert "detail" not in json.loads(reply.text.splitlines()[-1])


RENAMED = {"data": "load", "frames": "frames_at", "tables/summary": "table_summary"}


@pytest.mark.parametrize("route", EXAMPLES)
def test_every_route_has_a_python_function_that_returns_the_same(api, route):
    body = next(iter(EXAMPLES[route].values()))
    function = attrgetter(RENAMED.get(route, route).replace("/", ".").replace("-", "_"))(sx)
    reply = json.loads(api.post(route, json=body).text.splitlines()[-1])
    assert json.loads(to_json(function(**body), inf_nan_mode="null")) == reply.get("result", reply)


def test_a_run_goes_on_from_its_state(api):
    reply, steps = {"model": IRIS["model"], "state": None, "status": "running"}, []
    while reply["status"] == "running":
        reply = api.post("steps", json={**IRIS, "model": reply["model"], "state": reply["state"], "steps": 40}).json()
        steps += [frame["step"] for frame in reply["frames"]]
    fit = api.post("fit", json=IRIS).json()
    assert steps == list(range(fit["steps"] + 1))
    assert reply["model"] == fit["model"]


def test_a_long_request_for_steps_returns_what_it_has(api):
    body = {**IRIS, "method": {"name": "sgd", "max_steps": 1_000_000}, "steps": 1_000_000, "every": 100}
    reply = api.post("steps", json=body).json()
    assert reply["status"] == "running"
    assert 0 < reply["state"]["step"] < 1_000_000


def test_a_study_streams_progress_and_ends_with_its_result(api):
    lines = api.post("studies/decay-path", json={**IRIS, "points": 3, "high": 1, "low": 0.01}).text.splitlines()
    *points, last = map(json.loads, lines)
    assert [point["done"] for point in points] == [1, 2, 3]
    assert last["result"]["decays"] == pytest.approx([1, 0.1, 0.01])
    assert api.post("studies/decay-path", json={**IRIS, "high": 0.1, "low": 1}).status_code == 422


@pytest.mark.parametrize(("decay", "rate", "cause"), [(0, 10, "at a rate of 10"), (1e4, 0.05, "overshoots zero")])
def test_a_diverged_run_has_finite_numbers_its_step_a_cause_and_a_remedy(api, decay, rate, cause):
    run = {"data": {"name": "slope"}, "model": {"kind": "mlp", "hidden": [], "decay": decay}}
    reply = api.post("steps", json={**run, "method": {"name": "sgd", "rate": rate}, "steps": 99, "include": ["losses"]})
    ended = reply.json(parse_constant=pytest.fail)
    last = ended["frames"][-1]
    assert (ended["status"], ended["model"]["weights"]) == ("diverged", last["weights"])
    assert None not in [*last["weights"], *last["losses"].values()]
    assert all(words in ended["reason"] for words in (f"epoch {last['step']}", cause, "Lower the"))


def test_a_fault_is_placed_by_fields_alone(api):
    [first, *_] = api.post("fit", json=patched(IRIS, {"data.split": {"test": 20}})).json()["detail"]
    assert (first["loc"], first["msg"]) == (["body", "data", "split", "test"], "Input should be less than 1")


def test_a_file_sent_in_a_form_is_told_how_to_send_it(api):
    assert "--data-binary" in api.post("tables", files={"file": b"x,y\n1,2"}).json()["detail"][0]["msg"]


def test_listings(api):
    assert {"flea", "iris", "hole", "and"} <= {entry["name"] for entry in api.get("datasets").json()}
    assert {"perceptron", "regions", "weight-decay"} <= {lesson["slug"] for lesson in api.get("lessons").json()}
    assert api.get("health").json()["status"] == "ok"


@pytest.mark.parametrize(
    ("change", "field", "remedy"),
    [
        ({"model.hiden": [3]}, "hiden", "no field 'hiden'"),
        ({"model.kind": None}, "model", '{"kind": "mlp"}'),
        ({"model.decay": float("nan")}, "decay", "finite"),
        ({"model.weights": [1, 2]}, "weights", "has 83 weights, not 2"),
        ({"model.hidden": [1000, 1000]}, "hidden", "the limit is 100,000"),
        ({"method": {"name": "perceptron"}}, "name", "sgd, adam, bfgs or lbfgs"),
        ({"method": {"name": "bfgs"}, "model.l1": 1}, "l1", "Use sgd or adam"),
        ({"method": {"name": "sgd", "max_steps": 10_000_000}}, "max_steps", "/steps"),
        ({"grid": {"axes": [{"input": i, "min": 0, "max": 1, "points": 1000} for i in (0, 1)]}}, "grid", "limit"),
    ],
)
def test_bad_input_names_the_field_and_the_remedy(api, change, field, remedy):
    body = json.dumps(patched(IRIS, change))
    reply = api.post("fit", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    fault = reply.json()["detail"][0]
    assert field in fault["loc"]
    assert remedy in fault["msg"]


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe", b"[" * 100_000, b'{"data": {"name": "\\ud800"}, "\\ud800": 1}'])
def test_a_body_that_is_not_sound_json_is_refused_in_json(api, body):
    reply = api.post("fit", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert reply.json()["detail"][0]["msg"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused_with_the_limit(server, chunked):
    body = b" " * (limits.BODY_BYTES + 1)
    reply = httpx.post(f"{server}/api/v1/fit", content=iter([body]) if chunked else body, trust_env=False)
    assert reply.status_code == 413
    assert "64 MB" in reply.json()["detail"][0]["msg"]


def test_the_script_at_the_top_of_the_docs_runs(api, server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    (tmp_path / "pets.csv").write_text("mass,pet\n" + "".join(f"{3 + n / 9},cat\n{20 + n},dog\n" for n in range(12)))
    script = api.get(f"{server}/openapi.json").json()["info"]["description"].split("```")[1].removeprefix("python")
    exec(script.replace("http://localhost:8000", server), names := {})
    names["api"].close()
    assert capsys.readouterr().out.endswith(f"{['cat', 'dog'] * 12}\n")


def test_opening_the_docs_prints_nothing_in_the_terminal(capfd):
    with serving(workers=1) as fresh:
        assert httpx.get(f"{fresh.url}/openapi.json", timeout=60, trust_env=False).is_success
        assert capfd.readouterr().err == ""
