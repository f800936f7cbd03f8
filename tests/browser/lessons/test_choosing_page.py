from playwright.sync_api import expect

import separatrix as sx
from separatrix import studies
from tests.app.lessons import claims

PAGE = "/lessons/choosing"


def sweep(slug):
    scene = claims.scene("choosing", slug)
    return studies.sweep(**scene.after(), **scene.preset["study"])


def test_the_test_set_stays_sealed_until_it_is_opened_and_a_new_choice_seals_it(visit):
    found = sweep("test")
    wrong = sx.confusion(found.model, claims.scene("choosing", "test").preset["data"]).parts["test"]["error"] * 140
    stage = visit(f"{PAGE}#scene=test")
    expect(stage("[data-place]")).to_have_text([f"{100 * each['validation']['mean']:.1f}" for each in found.settings])
    expect(stage("[data-place].best")).to_have_attribute("data-place", str(found.best))
    tally = stage("[part=test] .aside")
    expect(tally).to_have_text("140 points")
    expect(stage.press("PageDown")("[part=test] b[data-answer]")).to_be_hidden()
    stage.press("PageDown")
    expect(tally).to_have_text(f"{round(wrong)} of 140")
    stage("[data-place='0']").click()
    expect(tally).to_have_text("140 points")


def test_the_arrow_keys_choose_a_decay_whose_best_start_is_replayed(visit):
    setting = sweep("decay").settings[2]
    stage = visit(f"{PAGE}#scene=decay")
    stage("sx-sweep-curve [role=application]").focus()
    stage.press("ArrowRight", "ArrowRight")
    expect(stage.value("model.decay")).to_have_text("0.0001")
    wrong = round(140 * setting["validation"]["best"])
    expect(stage("[part=validation] .aside")).to_have_text(f"{wrong} of 140")
