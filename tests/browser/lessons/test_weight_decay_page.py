import re

from playwright.sync_api import expect

from tests.app.lessons import claims

PAGE = "/lessons/weight-decay"


def test_three_runs_share_one_player(visit):
    runs = [claims.frames("weight-decay", "three", run=run, include=["scores"]) for run in "abc"]
    stage = visit(PAGE).press("Space")
    expect(stage(".step-count")).to_have_text(re.compile(r"\d\d"))
    stage.press("Space").scrub(16).button("Step back").click()
    wrong = stage.expect_step(15).value("frame.scores.train.wrong")
    expect(wrong).to_have_text([str(frames[15]["scores"]["train"]["wrong"]) for frames in runs])
    sizes = [int(text) for text in stage.finish().value("frame.losses.squared_weights").all_inner_texts()]
    assert sizes == sorted(sizes, reverse=True)


def test_the_slider_scrubs_the_path_without_training(visit):
    stage = visit(f"{PAGE}#scene=slider")
    requests = []
    stage.page.on("request", lambda request: requests.append(request.url))
    expect(stage("sx-decay-slider .readout")).to_have_text("0.0001")
    jagged = int(stage.value("frame.scores.train.wrong").inner_text())
    stage("sx-decay-slider input").focus()
    stage.press("End")
    expect(stage("sx-decay-slider .readout")).to_have_text("0.1")
    assert int(stage.value("frame.scores.train.wrong").inner_text()) > jagged
    assert all(url.endswith("/frames") for url in requests if "/api/" in url)


def test_the_objective_is_its_two_terms(visit):
    losses = claims.fit("weight-decay", "terms", include=["losses"]).frame["losses"]
    stage = visit(f"{PAGE}#scene=terms").finish()
    for term in ("data", "objective"):
        expect(stage.value(f"frame.losses.{term}")).to_have_text(f"{losses[term]:.2f}")
