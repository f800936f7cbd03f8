import json
import re

from playwright.sync_api import expect

import separatrix as sx
from tests.app.lessons import claims
from tests.app.lessons.test_regression import sweep

PAGE = "/lessons/regression"


def error_of(scores, part="validation"):
    return f"error {scores[part]['rmse']:.3g}"


def texts_drawn(stage):
    expect(stage.settle()("sx-fitted-curve")).to_have_attribute("aria-busy", "false")
    return stage.settle().page.evaluate("looks.textsOn('sx-fitted-curve canvas')")


def test_the_curve_follows_the_player_and_the_keys_move_a_point(visit):
    frames = claims.frames("regression", "sine", include=["scores"])
    stage = visit(f"{PAGE}#scene=sine&step=101")
    legend = stage("sx-fitted-curve .legend")
    expect(legend).to_contain_text(error_of(frames[101]["scores"]))
    stage.finish()
    expect(legend).to_contain_text(error_of(frames[-1]["scores"]))
    stage("sx-fitted-curve .surface").focus()
    stage.press(*["ArrowRight"] * 4, *["ArrowDown"] * 10)
    expect(legend).to_contain_text(re.compile(r"error 0\.[6-8]"))


def test_the_shares_axis_holds_still_from_the_first_epoch_to_the_last(visit):
    stage = visit(f"{PAGE}#scene=shares")
    at_start = texts_drawn(stage)
    assert "5" in at_start  # The targets reach only 2, but the shares will pass that.
    assert texts_drawn(stage.finish()) == at_start


def test_the_best_step_is_restored(visit):
    fit = claims.fit("regression", "stopping", 3)
    stage = visit(f"{PAGE}#scene=stopping&beat=3").finish().expect_step(fit.steps)
    restored = f"Step {fit.best_step}, restored: validation {error_of(fit.scores)}"
    expect(stage("sx-fitted-curve .legend")).to_contain_text(restored)
    counter = stage.resize(390, 844)(".counter")
    expect(counter).to_have_text(f"Step {fit.steps} · stopped early")
    assert counter.evaluate("(counter) => counter.scrollWidth <= counter.clientWidth")


def test_the_playground_offers_the_step_that_was_restored(visit):
    fit = claims.fit("regression", "stopping", 3)
    stage = visit(f"{PAGE}#scene=stopping&beat=3")
    stage("a.onward").click()
    expect(stage(".bench")).to_be_visible()
    stage.settle().finish().button(f"Show step {fit.best_step}").click()
    stage.expect_step(fit.best_step)


def test_the_table_is_the_sweep_and_a_row_opens_its_best_run(visit):
    table = sweep()
    stage = visit(f"{PAGE}#scene=sizes")
    for key in ("mean", "sd", "best", "worst"):
        expect(stage(f"sx-size-table .{key}")).to_have_text([f"{row[key]:.2f}" for row in table.values()])
    stage.button("3 hidden units").click()
    expect(stage("sx-fitted-curve .legend")).to_contain_text(f"validation error {table[3]['best']:.3g}")


def test_the_playground_offers_the_restored_epoch_of_a_run_that_ends_at_its_limit(visit):
    data = {"name": "hole", "size": 60, "noise": 0.3, "split": {"validation": 0.4, "test": 0}}
    model, method = {"kind": "mlp", "hidden": [12], "decay": 0}, {"name": "adam", "rate": 0.1, "max_steps": 90}
    fit = sx.fit(data, model, method)
    assert (fit.status, fit.best_step < 80) == ("limit", True)
    settings = {"data": data, "model": model, "method": method, "view.hide": ["notices"]}
    stage = visit("/playground#v=1" + "".join(f"&{name}={json.dumps(value)}" for name, value in settings.items()))
    expect(stage("sx-curves")).to_contain_text("Validation")
    stage.finish().button(f"Show epoch {fit.best_step}").click()
    stage.expect_step(fit.best_step)
