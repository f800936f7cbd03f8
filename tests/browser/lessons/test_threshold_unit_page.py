import pytest
from playwright.sync_api import expect

from tests.browser.stage import minus
from tests.references import reference

PAGE = "/lessons/threshold-unit"
PRINTED = reference("perceptron_and")["fixed_unit"]


def drag(stage, start, end):
    stage.page.mouse.move(*stage.pixel_of(*start))
    stage.page.mouse.down()
    stage.page.mouse.move(*stage.pixel_of(*end), steps=4)
    stage.page.mouse.up()
    stage.settle()


def weights(stage):
    return [float(stage.page.get_by_label(name, exact=True).input_value()) for name in ("w₁", "w₂", "Threshold θ")]


def test_a_mark_or_a_weight_changes_the_verdict(visit):
    stage = visit(PAGE)
    verdict = stage(".result-line")
    expect(verdict).to_have_text("47.5% is not above 50% Fail", use_inner_text=True)
    stage.page.get_by_label("Exam", exact=True).fill("0.5")
    expect(verdict).to_have_text("60.5% is above 50% Pass", use_inner_text=True)
    stage.type("Weight of Exam", "0.2")
    expect(verdict).to_have_text("45.5% is not above 50% Fail", use_inner_text=True)


def test_the_true_weights_are_hidden_until_the_last_beat(visit):
    stage = visit(f"{PAGE}#scene=learn").finish()
    expect(stage.value("frame.scores.train.wrong")).to_have_text("0")
    expect(stage("td.learnt").nth(6)).to_have_text("0.66")
    expect(stage("[data-reveal=truth]").nth(6)).to_be_hidden()
    expect(stage.press("PageDown")("[data-reveal=truth]:visible").nth(6)).to_have_text("0.50")


def test_the_and_unit_shows_the_printed_numbers(visit):
    stage = visit(f"{PAGE}#scene=and")
    assert weights(stage) == PRINTED["weights"]
    expect(stage("td.sums")).to_have_text([str(value) for value in PRINTED["activation_before_threshold"]])
    expect(stage("td.outputs")).to_have_text([str(value) for value in PRINTED["outputs"]])
    for name in ("slope", "intercept"):
        expect(stage.value(f"frame.lines.0.{name}").last).to_have_text(minus(f"{PRINTED[name]:.2f}"))


def test_a_point_or_a_row_chooses_the_case_in_the_diagram(visit):
    stage = visit(f"{PAGE}#scene=and")
    stage.page.mouse.click(*stage.pixel_of(1, 1))
    stage("h1").hover()
    expect(stage("sx-unit [data-term=a]")).to_contain_text("2.00")
    stage("[data-row='1']").press("Enter")
    expect(stage("sx-unit [data-term=a]")).to_contain_text("1.00")


def test_dragging_slides_the_line_and_a_knob_turns_it(visit):
    stage = visit(f"{PAGE}#scene=gates")
    expect(stage("tr.wrong")).to_have_count(2)
    drag(stage, (0.75, 0.75), (0.25, 0.25))
    assert weights(stage) == pytest.approx([1, 1, 0.5], abs=0.02)
    expect(stage("tr.wrong")).to_have_count(0)
    drag(stage, (-0.36, 0.86), (0.86, 1.4))
    assert weights(stage) == pytest.approx([1.41, 0, 1.22], abs=0.03)
    expect(stage("td.outputs")).to_have_text(["0", "0", "1", "1"])


def test_a_beat_slides_the_line_rather_than_jump(visit):
    stage = visit(f"{PAGE}#scene=gates")
    stage.page.evaluate(
        """() => {
          const plane = document.querySelector("sx-plane");
          window.places = new Set();
          plane.decorations.add(() => places.add(plane.edge[0]));
        }"""
    )
    stage.press("PageDown").expect_class_at(0.5, 0.1, 1)
    assert stage.page.evaluate("places.size") > 2


def test_the_keyboard_slides_and_turns_the_line(visit):
    stage = visit(f"{PAGE}#scene=gates&model.weights=[1,0,0.3]")
    stage.button("Slide the line along its arrow").focus()
    assert weights(stage.press("Enter", "Enter")) == [1, 0, 0.5]
    stage.button("Turn the line anticlockwise").focus()
    assert weights(stage.press(*["Enter"] * 6)) == [0, 1, 0.5]


def test_a_full_turn_brings_the_line_back(visit):
    stage = visit(f"{PAGE}#scene=gates&model.weights=[1,1,1.5]")
    stage.button("Turn the line clockwise").focus()
    assert weights(stage.press(*["Enter"] * 24)) == [1, 1, 1.5]


def test_a_line_that_is_lost_comes_to_the_pointer(visit):
    stage = visit(f"{PAGE}#scene=gates&model.weights=[0,0,1]")
    drag(stage, (0.5, 0.5), (0.25, 0.25))
    assert weights(stage) == pytest.approx([1, 1, 0.5], abs=0.02)


def test_editing_the_targets_makes_another_gate(visit):
    stage = visit(f"{PAGE}#scene=gates")
    for row in (1, 2):
        stage(f"[data-row='{row}'] button").press("Enter")
    expect(stage.page.get_by_label("AND", exact=True)).to_be_checked()
    expect(stage("tr.wrong")).to_have_count(0)
    stage.button("Swap the sides").click()
    expect(stage("tr.wrong")).to_have_count(4)
