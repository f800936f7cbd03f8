from playwright.sync_api import expect

from separatrix.analyses.explanation import ExplainTask
from separatrix.analyses.trails import TrailTask
from tests.app.lessons.test_backpropagation import answer
from tests.browser.stage import minus

PAGE = "/lessons/backpropagation#scene="


def written(values, digits):
    return [minus(f"{value:.{digits}f}") for value in values]


def test_errors_cancel_on_screen(visit):
    stage = visit(f"{PAGE}squares")
    expect(stage(".figures dd")).to_have_text(["0.00", "15.26"])


def test_a_line_that_has_left_the_chart_is_announced(visit):
    for slope, is_lost in [(0.5, False), (-0.5, True)]:
        stage = visit(f"{PAGE}squares&model.weights.0=-1&model.weights.1={slope}")
        assert ("The line is below the chart" in stage.page.evaluate("looks.textsOn('.picture canvas')")) == is_lost


def test_the_right_rate_lands_in_one_step(visit):
    stage = visit(f"{PAGE}notation")
    stage('[data-set="runs.sum.study.rate"]').fill("0.125")
    stage.press("Enter").scrub(1)
    expect(stage.value("frame.weight").first).to_have_text("−1.500")


def test_the_slopes_follow_beta(visit):
    stage = visit(f"{PAGE}slopes&beat=1")
    stage.page.get_by_label("Steepness β").fill("4")
    expect(stage.value("frame.curves.logistic.slope")).to_have_text("1.000")


def test_the_walk_goes_node_by_node(visit):
    told = answer(ExplainTask, "walk")
    hidden, outputs = told.layers
    stage = visit(f"{PAGE}walk")
    units, line, weights = stage(".computes .value"), stage(".algorithm [aria-current]"), stage(".plate > text")
    expect(units).to_have_text(["?"] * 4)
    stage.scrub(3)
    expect(units).to_have_text([*written([*hidden.output, outputs.output[0]], 3), "?"])
    expect(line).to_contain_text("Outputs")
    stage.scrub(9)
    expect(stage("text.delta")).to_have_text([f"δ = {text}" for text in written(hidden.delta + outputs.delta, 4)])
    expect(line).to_contain_text("Hidden deltas")
    stage.scrub(10)
    expect(weights).to_have_text(written([*hidden.weights[0], *hidden.weights[1], *told.update.weights[6:]], 3))
    stage.scrub(12)
    expect(weights).to_have_text(written(told.update.weights, 3))
    expect(stage(".working b")).to_have_text(written([told.loss, told.update.loss], 4))


def test_any_weight_opens_its_chain_rule_until_the_next_stage(visit):
    found = answer(ExplainTask, "walk", weight=2).derivative
    stage = visit(f"{PAGE}walk&step=9")
    stage('[data-weight="2"]').click()
    expect(stage(".working .answer")).to_have_text(written(found.shares[:1], 4) + written([found.total] * 2, 6))
    stage.expect_step(9).button("Step").click()
    expect(stage(".working h2")).to_have_text(["Weights into y₁", "Weights into y₂"])


def test_the_two_trails_keep_time_by_cases_seen(visit):
    stage = visit(f"{PAGE}batch").scrub(13)
    case, batch = (answer(TrailTask, "batch", run=run).updates for run in ("case", "batch"))
    expect(stage.value("frame.count")).to_have_text(["13", "2"])
    expect(stage.value("frame.objective")).to_have_text(written([case[13]["objective"], batch[2]["objective"]], 3))
