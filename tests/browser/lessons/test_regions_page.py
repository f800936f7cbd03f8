import re

from playwright.sync_api import expect

from tests.app.lessons import claims

PAGE = "/lessons/regions"


def test_the_matrices_and_regions_follow_the_player(visit):
    frames = claims.frames("regions", "hidden", include=["confusion"])
    stage = visit(f"{PAGE}#scene=hidden").press("Space")
    expect(stage(".step-count")).to_have_text(re.compile(r"\d\d"))
    stage.press("Space").scrub(20).button("Step back").click()
    for part in ("train", "test"):
        stage.expect_step(19).expect_confusion(part, frames[19]["confusion"][part])
    stage.finish().expect_confusion("test", frames[-1]["confusion"]["test"])
    stage.expect_class_at(0.05, 0.05, 0)
    stage.expect_class_at(0.85, 0.85, 1)


def test_a_finished_run_is_refitted_as_the_units_change(visit):
    stage = visit(f"{PAGE}#scene=hidden").finish()
    stage.page.get_by_label("Hidden units", exact=True).fill("0")
    stage.expect_confusion("train", [[0, 0], [78, 322]])
    stage(".transpose").first.click()
    stage.expect_confusion("train", [[0, 78], [0, 322]])
    stage.page.get_by_label("Hidden units", exact=True).fill("20")
    expect(stage("[data-unit]")).to_have_count(22)


def test_a_picture_of_the_gallery_opens_its_run(visit):
    stage = visit(f"{PAGE}#scene=gallery")
    expect(stage("sx-gallery a[href]")).to_have_count(40, timeout=60_000)
    fitted = stage("sx-gallery a[href]").last.element_handle()
    stage.press("p", "p")
    assert fitted.evaluate("(cell) => cell.isConnected"), "a change of look trained the gallery again"
    cell = stage.page.get_by_role("link", name="Parabola with 2 hidden units")
    accuracy = cell.inner_text()
    cell.click()
    expect(stage("[data-part=test] .accuracy")).to_have_text(accuracy)
    expect(stage("[data-unit]")).to_have_count(4)
