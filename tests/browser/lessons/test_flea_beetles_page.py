import re

import pytest
from playwright.sync_api import expect

from tests.references import assert_within, reference

PAGE = "/lessons/flea-beetles#scene="
SPLIT, SKIP, HIDDEN = reference("flea_split")["split"], reference("flea_6_0_3"), reference("flea_6_1_3")


def numbers(locator):
    return [float(text.replace("−", "-")) for text in locator.all_inner_texts()]


def test_the_table_and_the_pair_plot_are_linked(visit):
    stage = visit(f"{PAGE}beetles")
    expect(stage("tr.chosen td:not(.class)")).to_have_text([str(value) for value in SPLIT["row_1"]])
    plot = stage("sx-pairs canvas")
    box = plot.bounding_box()
    plot.click(position={"x": box["width"] / 12, "y": box["height"] * 7 / 12})
    expect(stage('[data-set="view.pair.1"]')).to_have_value("3")
    plot.click(position={"x": box["width"] * 0.9, "y": box["height"] * 0.38})
    expect(stage("tr.chosen .class")).to_have_text("Hk")
    row = int(stage("tr.chosen button").inner_text())
    stage("tr.chosen button").press("ArrowUp")
    expect(stage("tr.chosen button")).to_have_text(str(row - 1))


def test_the_split_is_counted_and_can_be_edited(visit):
    stage = visit(f"{PAGE}split")
    for part in ("train", "test"):
        expect(stage(f".share.{part} .count")).to_have_text([str(count) for count in SPLIT[f"{part}_counts"]])
    stage.button("Move row 1 to test").click()
    expect(stage("sx-class-split h2")).to_have_text(["Training: 51", "Test: 23"])
    stage.page.get_by_label("Last 31 rows").check()
    expect(stage("sx-class-split p")).to_contain_text("Hk has no training rows")
    expect(stage.finish()("[data-part=test] .tally")).to_have_text("31 of 31 wrong")


@pytest.mark.parametrize(
    ("scene", "lecture", "objective"), [("skip", SKIP, "3.094956"), ("hidden", HIDDEN, "11.000620")]
)
def test_the_printed_weights_and_objective(visit, scene, lecture, objective):
    stage = visit(PAGE + scene)
    expect(stage.value("frame.losses.objective")).to_have_text(objective)
    assert sorted(numbers(stage("sx-nnet-summary td:not(:empty)"))) == sorted(lecture["model"]["weights"])


def test_the_fitted_values_and_matrices(visit):
    stage = visit(f"{PAGE}outputs")
    expect(stage(".tally")).to_have_text(["3 of 52 wrong", "0 of 22 wrong"])
    expect(stage("[data-part=train] .total")).to_have_text(["15", "22", "15", "16", "22", "14", "52"])
    expect(stage("sx-output-bars [data-wrong]")).to_have_count(3)
    expect(stage("td.filled")).to_have_count(3 * 74)
    shown = numbers(stage("td.filled"))
    assert_within([shown[3 * row - 3 : 3 * row] for row in SPLIT["train_rows"]], SKIP["printed"]["train_fitted"], 1e-6)
    for name, lecture in [("6-0-3", SKIP), ("6-1-3", HIDDEN)]:
        stage("sx-controls").get_by_label(name).check()
        for part in ("train", "test"):
            stage.expect_confusion(part, lecture["printed"][f"{part}_confusion"])
    expect(stage("sx-output-bars [data-wrong]")).to_have_count(0)


def test_a_matrix_gives_precision_and_recall_and_says_what_is_undefined(visit):
    stage = visit(f"{PAGE}outputs")
    stage.button("Precision and recall").first.click()
    expect(stage("dialog tbody tr").first.locator("td")).to_have_text(["93.3%14 of 15", "87.5%14 of 16"])
    stage.button("Close").click()
    stage.open(f"{PAGE}train&beat=4&step=12").button("Precision and recall").last.click()
    expect(stage("dialog h2")).to_have_text("Test: precision and recall")
    expect(stage("dialog td:first-of-type")).to_have_text(["undefined0 of 0", "40.9%9 of 22", "undefined0 of 0"])


def test_on_a_phone_the_large_panel_of_a_pair_plot_has_the_whole_width(visit):
    stage = visit(f"{PAGE}beetles").resize(390, 844)
    plot = stage("sx-pairs canvas")
    box = plot.bounding_box()
    plot.click(position={"x": box["width"] * 0.3, "y": box["height"] * 0.3})
    expect(stage("tr.chosen button")).not_to_have_text("1")


def test_a_cell_leads_to_its_beetle_and_its_arithmetic(visit):
    stage = visit(f"{PAGE}mistakes")
    stage("[data-part=train] [data-cell]").nth(3).click()
    expect(stage("sx-case-table tbody th")).to_have_text(["16"])
    stage.button("Row 16").click()
    expect(stage("sx-arithmetic .verdict")).to_have_text("Row 16 is C. The largest output says Hk: wrong")
    expect(stage(".working .answer")).to_have_text(re.compile(r"^0\.00028125"))
    expect(stage.press("PageDown")("sx-case-table tbody th")).to_have_text(["61"])


def test_the_forward_pass_of_row_1(visit):
    printed = HIDDEN["forward_pass_row_1"]
    stage = visit(f"{PAGE}hidden")
    nets, outputs = (
        [printed["hidden_input"], *printed["output_inputs"]],
        [printed["hidden_output"], *printed["outputs"]],
    )
    for unit, expected in enumerate(zip(nets, outputs, strict=True)):
        stage("[data-unit]").nth(unit).press("Enter")
        expect(stage("[data-unit]").nth(unit)).to_have_attribute("aria-pressed", "true")
        assert_within(numbers(stage(".working b")), expected, printed["abs_tol"])


def test_training_afresh_writes_a_log(visit):
    stage = visit(f"{PAGE}train").finish()
    log = r"# weights: 21\s+initial +value [\d.]+\s+iter +10 value .*final +value 3\.09\d+\s+converged"
    expect(stage("sx-nnet-log")).to_have_text(re.compile(log, re.DOTALL))
    stage.expect_confusion("train", SKIP["printed"]["train_confusion"])
