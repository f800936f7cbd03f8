import re

from playwright.sync_api import expect

from tests.browser.stage import minus
from tests.references import reference

PAGE = "/lessons/perceptron"
ROWS = [row for each in reference("perceptron_and")["trace"]["passes"] for row in each["rows"]]


def test_playing_fills_the_table_with_the_lectures_36_rows(visit):
    stage = visit(PAGE)
    stage.page.get_by_label("Speed").select_option("16")
    stage.press("Space").expect_step(36)
    expect(stage("#narration")).to_contain_text("Pass 9 had no mistakes")
    for term, values in {
        "w0": [row["weights"][0] for row in ROWS],
        "w2": [row["weights"][2] for row in ROWS],
        "a": [row["activation"] for row in ROWS],
        "factor": [row["factor"] for row in ROWS],
    }.items():
        expect(stage(f"td[data-term={term}]")).to_have_text([minus(f"{value:.2f}") for value in values])
    stage.expect_class_at(1.3, 1.3, 1)
    stage.expect_class_at(0.3, 0.3, 0)


def test_scrubbing_and_stepping_back_show_each_steps_arithmetic(visit):
    stage = visit(PAGE).scrub(12)
    expect(stage.value("frame.case.activation")).to_have_text("−0.50")
    stage.button("Step back").click()
    expect(stage.expect_step(11).value("frame.case.activation")).to_have_text("0.05")
    expect(stage("sx-step-table tbody tr")).to_have_count(11)


def test_stepping_by_pass_and_by_mistake_goes_both_ways(visit):
    stage = visit(PAGE).scrub(12)
    for stride, button, step in [
        ("mistake", "Step", 15),
        ("pass", "Step", 16),
        ("pass", "Step", 20),
        ("mistake", "Step back", 18),
        ("pass", "Step back", 16),
    ]:
        stage.page.get_by_label("Step by").select_option(stride)
        stage.button(button).click()
        stage.expect_step(step)


def test_pointing_at_a_term_lights_its_edge_and_its_cells(visit):
    stage = visit(PAGE).scrub(2)
    stage("sx-live [data-term=w1]").first.hover()
    expect(stage("sx-unit .lit")).to_contain_text("0.20")
    expect(stage("td.lit")).to_have_count(2)


def test_a_vertical_line_and_no_line(visit):
    stage = visit(f"{PAGE}#scene=line&beat=4")
    expect(stage.page.get_by_text("the line is vertical, so it has no slope")).to_be_visible()
    stage.expect_class_at(0.6, -0.3, 1)
    stage.expect_class_at(0.3, 1.3, 0)
    expect(stage.press("PageDown").page.get_by_text("there is no line. The activation")).to_be_visible()


def test_the_contact_sheet_seeks(visit):
    stage = visit(f"{PAGE}#scene=passes")
    expect(stage("sx-contact-sheet button")).to_have_count(36)
    stage.button("Step 30, the line moves").click()
    stage.expect_step(30)


def test_a_point_of_ones_own_can_make_the_clouds_inseparable(visit):
    stage = visit(f"{PAGE}#scene=clouds").finish()
    expect(stage(".figures dd")).to_have_text(["24", "0"])
    stage.page.mouse.click(*stage.pixel_of(5, 5))
    expect(stage(".figures dd")).to_have_text(["25", re.compile("^[1-9]")])
    expect(stage.expect_step(960)(".step-total")).to_have_text("of 960")


def test_a_click_on_a_point_adds_another_and_a_drag_moves_it(visit):
    stage = visit(f"{PAGE}#scene=clouds")
    x, y = stage.page.evaluate("document.querySelector('sx-plane').scene.shot().points.x[0]")
    across, up = stage.pixel_of(x, y)
    stage.page.mouse.click(across, up)
    expect(stage.settle()(".figures dd").first).to_have_text("25")
    stage.page.mouse.down()
    stage.page.mouse.move(across + 30, up, steps=3)
    stage.page.mouse.up()
    points = stage.settle().page.evaluate("document.querySelector('sx-plane').scene.shot().points.x")
    assert len(points) == 25
    assert max(points[0][0], points[24][0]) > x + 0.2
