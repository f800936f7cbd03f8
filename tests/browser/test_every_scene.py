"""What holds for every scene of every lesson."""

import re

import pytest
from playwright.sync_api import expect

from separatrix_app.lessons import course

SCENES = [(slug, scene) for slug, lesson in course().items() for scene in lesson.scenes]
pytestmark = pytest.mark.parametrize(("slug", "scene"), SCENES, ids=[f"{slug}-{scene.slug}" for slug, scene in SCENES])


def test_a_clicker_takes_every_beat_and_the_playground_takes_over(visit, slug, scene):
    stage = visit(f"/lessons/{slug}?present=1#scene={scene.slug}", reduced_motion="reduce")
    expect(stage("h1")).to_have_text(scene.title)
    assert stage.clipped() == []
    for taken, beat in enumerate(scene.beats, 1):
        stage.press("PageDown")
        expect(stage("#beats .taken")).to_have_count(taken)
        # A second click finishes the animation. The page is asked in one go, so that it cannot end in between.
        stage.page.evaluate(
            """document.querySelector("[data-state=playing]") &&
               dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }))"""
        )
        expect(stage("[data-state=playing]")).to_have_count(0)
        if beat.ask:
            expect(stage("#narration")).to_have_text(beat.ask)
            expect(stage(".covered [data-answer]")).not_to_have_count(0)
            stage.press("PageDown")
        if beat.say:
            expect(stage("#narration")).to_have_text(beat.say)
        assert stage.clipped() == []
    if stage("a.onward").count():
        stage.press("p")("a.onward").click()
        expect(stage(".bench sx-plane canvas").first).to_have_attribute("aria-label", re.compile("cases by"))
        expect(stage.settle()("#narration")).not_to_contain_text("This link")


def test_it_fits_every_screen_and_can_be_read_by_all(visit, slug, scene):
    stage = visit(f"/lessons/{slug}#scene={scene.slug}&beat={len(scene.beats)}&step=3")
    has_runs = stage.page.evaluate("[...document.querySelectorAll('main *')].some(({ scene }) => scene?.runs.size)")
    assert has_runs == (scene.source != "none")
    stage.expect_to_fit_every_screen()
    assert stage.faint() == []
    assert stage.inaccessible() == []
