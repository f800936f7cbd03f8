import re

from playwright.sync_api import expect

from tests.app.lessons.test_approximation import learning_curve

PAGE = "/lessons/approximation"


def test_a_weight_typed_by_hand_reshapes_the_surface(visit):
    stage = visit(f"{PAGE}#scene=bump")
    expect(stage("sx-relief")).to_contain_text("from 0.00 to 1.97")
    stage.press("PageDown")
    expect(stage("sx-relief")).to_contain_text("from 0.00 to 1.00")
    stage.type("unit 1", "-3")
    expect(stage("sx-relief")).to_contain_text("from −2.99 to 0.00")
    stage.button("Layer 2, unit 1").click()
    expect(stage.page.get_by_label("bias", exact=True)).to_have_value("-18")


def test_a_quick_stroke_redraws_every_target_and_is_fitted(visit):
    stage = visit(f"{PAGE}#scene=draw")
    expect(stage("sx-fitted-curve .legend")).to_contain_text("1-2-1 network")
    box, mouse = stage("sx-fitted-curve .surface").bounding_box(), stage.page.mouse
    mouse.move(box["x"] + 60, box["y"] + 0.4 * box["height"])
    mouse.down()
    mouse.move(box["x"] + box["width"] - 5, box["y"] + 0.1 * box["height"])
    mouse.up()
    stage.settle().finish()
    # Two units cannot fit the preset, but they can fit a straight line.
    expect(stage("sx-fitted-curve .legend")).to_contain_text(re.compile(r"error 0\.00"))


def test_the_count_follows_the_network(visit):
    stage = visit(f"{PAGE}#scene=count&beat=1").press("PageDown")
    expect(stage.value("frame.weights.length")).to_have_text("43")
    stage.page.get_by_label("Hidden units", exact=True).fill("20")
    expect(stage("sx-case-budget")).to_have_text("The rule asks for 1,630; there are 120.")


def test_the_learning_curve_is_the_studys(visit):
    means = ", ".join(f"{100 * point['test']['mean']:.2g}" for point in learning_curve(0).points[:3])
    chart = visit(f"{PAGE}#scene=cases")("sx-learning-curve canvas")
    expect(chart).to_have_attribute("aria-label", re.compile(f"10 × 27 weights = 270 cases.*Test {means}"))
