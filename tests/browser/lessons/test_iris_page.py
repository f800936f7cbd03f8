from playwright.sync_api import expect

from tests.app.lessons import claims
from tests.app.lessons.test_iris import thresholded

PAGE = "/lessons/iris"


def test_normalising_changes_the_ranges(visit):
    stage = visit(f"{PAGE}#scene=normalised")
    strips = stage.page.get_by_role("img", name="sepal_length: 4.3 to 7.9")
    expect(strips).to_be_visible()
    stage.page.get_by_label("Normalised", exact=True).check()
    expect(stage.page.get_by_role("img", name="sepal_length: −0.75 to 1")).to_be_visible()


def test_the_parts_are_counted_by_species(visit):
    stage = visit(f"{PAGE}#scene=split")
    counts = "Training 75: 50 + 25 + 0; Validation 38: 0 + 25 + 13; Test 37: 0 + 0 + 37"
    expect(stage("sx-part-strips canvas")).to_have_attribute("aria-label", counts)
    tally = stage("[data-part=validation] .tally")
    stage.press("PageDown")
    expect(tally).to_be_hidden()
    stage.press("PageDown")
    expect(tally).to_be_visible()
    expect(tally).to_have_text("13 of 38 wrong")


def test_the_restored_weights_are_judged(visit):
    fit = claims.fit("iris", "judged", include=["confusion"])
    stage = visit(f"{PAGE}#scene=judged").press("PageDown").press("PageDown")
    for part, counts in fit.frame["confusion"].items():
        stage.expect_confusion(part, counts)


def test_the_numbering_changes_the_mistakes(visit):
    stage = visit(f"{PAGE}#scene=one-output")
    for beats in (1, 2):
        tally = "Wrong: {train} in training, {validation} in validation, {test} in the test"
        expect(stage.press("PageDown")("sx-threshold-strips .tally")).to_have_text(
            tally.format(**thresholded(beats).wrong)
        )


def test_a_doubtful_flower_under_both_maxima(visit):
    stage = visit(f"{PAGE}#scene=softmax&beat=2")
    expect(stage("sx-maxima b")).to_have_text(["0", "0.01", "0", "0.45", "1", "0.54"])


def test_a_finished_fit_opens_in_the_playground(visit):
    counts = claims.fit("iris", "judged", include=["confusion"]).frame["confusion"]["test"]
    stage = visit(f"{PAGE}#scene=judged")
    stage("a.onward").click()
    stage.page.wait_for_url("**/playground*")
    stage.expect_confusion("test", counts)
