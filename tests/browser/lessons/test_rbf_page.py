from playwright.sync_api import expect

from tests.app.lessons import claims

PAGE = "/lessons/rbf"


def test_a_point_moves_by_keyboard_and_the_weights_follow(visit):
    stage = visit(f"{PAGE}#scene=width&beat=1")
    expect(stage.value("frame.largest_weight")).to_have_text("2.8")
    stage("sx-basis button").nth(1).focus()
    expect(stage.press("ArrowUp").value("frame.largest_weight")).not_to_have_text("2.8")
    expect(stage.value("frame.largest_miss")).to_have_text("0.000")


def test_a_centre_is_taken_over_by_hand(visit):
    stage = visit(f"{PAGE}#scene=network&beat=1")
    stage.expect_confusion("train", claims.fit("rbf", "network", 1, include=["confusion"]).frame["confusion"]["train"])
    stage("sx-plane button").first.focus()
    expect(stage.press("ArrowLeft")('[name="model.centres"]:checked')).to_have_count(0)
    expect(stage("sx-rbf-network canvas")).to_have_attribute("aria-label", "A 2-4-2 network")


def test_the_balls_share(visit):
    stage = visit(f"{PAGE}#scene=ball")
    chart = stage("sx-cube[shows=shares] canvas")
    expect(chart).to_have_attribute("aria-label", "In 2 dimensions, the ball is 78.5% of the cube")
    stage.press("PageDown")
    expect(chart).to_have_attribute("aria-label", "In 3 dimensions, the ball is 52.4% of the cube")


def test_an_interpolation_opens_in_the_playground_as_a_network(visit):
    stage = visit(f"{PAGE}#scene=width&beat=1")
    stage("a.onward").click()
    stage.page.wait_for_url("**/playground*")
    shown = stage.settle().page.evaluate("document.querySelector('sx-plane').scene.shot().model")
    assert (shown["kind"], len(shown["centres"]), shown["width"]) == ("rbf", 7, 0.2)
