"""The shell, the player, beats and the address bar."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from separatrix_app.lessons import course
from tests.serving import serving

PERCEPTRON = "/lessons/perceptron"


def test_the_home_page_trains_live_and_leads_into_the_course(visit):
    stage = visit("/")
    expect(stage(".step-count")).to_have_text(re.compile(r"\d\d"))
    stage.page.get_by_role("link", name="Start the course").click()
    expect(stage.page).to_have_url(re.compile("/lessons/"))


def test_the_api_documentation_works_offline(visit):
    expect(visit("/docs").page.get_by_text("Take some steps, with frames to show")).to_be_visible()


def test_space_plays_and_pauses_even_after_a_click_on_a_button(visit):
    stage = visit(PERCEPTRON).expect_step(0)
    stage.button("Step").click()
    stage.expect_step(1).press("Space")
    expect(stage("[data-action=play]")).to_have_attribute("data-state", "playing")
    expect(stage(".step-count")).not_to_have_text(re.compile("^[12]$"))
    expect(stage.press("Space")("[data-action=play]")).to_have_attribute("data-state", "resting")


def test_page_up_takes_a_beat_back_and_page_down_goes_on_to_the_next_scene(visit):
    stage = visit(f"{PERCEPTRON}#scene=line")
    stage.press("PageDown", "PageDown", "PageUp")
    expect(stage.value("frame.lines.0.intercept").last).to_have_text("1.67")
    stage.press(*["PageDown"] * 5)
    expect(stage("h1")).to_have_text("A pass with no mistake ends it")
    stage.press("PageUp")
    expect(stage("#beats .taken")).to_have_count(5)


def test_projector_mode_has_larger_type_and_stays_on_between_pages(visit):
    size = "parseFloat(getComputedStyle(document.querySelector('.legend')).fontSize)"
    stage = visit(PERCEPTRON, size=(1920, 1080))
    assert stage.page.evaluate(size) < 20 <= stage.press("p").page.evaluate(size)
    stage(".brand").click()
    expect(stage.page).to_have_url(re.compile(r"/\?present=1$"))


def test_reload_back_and_a_pasted_link_restore_the_settings_and_the_step(visit):
    stage = visit(PERCEPTRON).type("Rate η", "0.5").scrub(5)
    expect(stage.page).to_have_url(re.compile("step=5.*method.rate=0.5"))
    table = stage("sx-step-table").inner_text()
    assert visit(stage.page.url).expect_step(5)("sx-step-table").inner_text() == table
    stage.page.reload()
    assert stage.settle().expect_step(5)("sx-step-table").inner_text() == table
    stage.page.go_back()
    expect(stage.page.get_by_label("Rate η")).to_have_value("0.25")


def test_a_beats_words_are_withdrawn_when_the_settings_change(visit):
    stage = visit(PERCEPTRON).press("PageDown")
    expect(stage("#narration")).to_contain_text("only the threshold")
    stage.type("Start θ", "1")
    expect(stage("#narration")).to_be_empty()
    stage.button("Reset the scene").click()
    expect(stage.expect_step(0).page.get_by_label("Start θ")).to_have_value("-0.5")


@pytest.mark.parametrize(
    ("typed", "message"), [("-1", "rate: Input should be greater than 0"), ("fast", "not a number")]
)
def test_a_bad_value_is_explained_and_nothing_is_lost(visit, typed, message):
    stage = visit(PERCEPTRON).scrub(7)
    stage.expected_faults.append("422")
    stage.type("Rate η", typed)
    expect(stage("#narration")).to_contain_text(message)
    expect(stage.expect_step(7).page.get_by_label("Rate η")).to_have_value("0.25")


@pytest.mark.parametrize("fault", ["v=2", "model=5", "w=AAA", "data.name=nothing", "past=[1]", "model.kind=mlp"])
def test_a_damaged_link_opens_the_preset_and_says_so(visit, fault):
    stage = visit(PERCEPTRON)
    stage.expected_faults.append("422")
    stage.open(f"{PERCEPTRON}#{fault}")
    expect(stage("#narration")).to_contain_text("This link")
    stage.finish().expect_step(36)


def test_class_names_stay_text(visit):
    names = ["<b>x</b>", 'it\'s "x"&y=1']
    data = {"x": [[0, 0], [1, 1]], "labels": names}
    stage = visit(f"/lessons/regions#data={quote(json.dumps(data))}")
    for view in ("sx-plane .legend", "sx-confusion thead"):
        for name in names:
            expect(stage(view)).to_contain_text(name)


def test_the_page_carries_on_when_the_server_comes_back(visit):
    with serving(workers=1) as first:
        stage = visit(PERCEPTRON, origin=first.url).scrub(3)
        stage.expected_faults.append("net::")
        first.process.kill()
    field = stage.page.get_by_label("Rate η")
    field.fill("1")
    field.press("Enter")
    expect(stage("#offline")).to_be_visible()
    with serving(port=first.url.rpartition(":")[2], workers=1):
        expect(stage("#offline")).to_be_hidden()
        expect(stage.settle().expect_step(3).value("method.rate")).to_have_text("1")


def test_back_from_a_lessons_start_lands_on_the_last_beat_of_the_lesson_before(visit):
    stage = visit("/lessons/delta-rule?present=1")
    stage.page.keyboard.press("PageUp")
    expect(stage("#narration")).to_contain_text("ten passes, and mistakes in every one")
    expect(stage.expect_step(240).page).to_have_url(re.compile(r"perceptron\?present=1#scene=clouds&beat=2&step=240$"))


def test_a_beat_asks_and_the_line_waits_for_the_answer(visit):
    stage = visit(f"{PERCEPTRON}#beat=1&step=1", reduced_motion="reduce").press("PageDown").expect_step(2)
    change = stage("sx-live [data-term=change1]")
    expect(stage("#narration")).to_contain_text("which weights change?")
    expect(change).to_be_hidden()
    expect(stage("sx-step-table td[data-term=change2]:visible")).to_have_text(["0.25"])
    assert max(stage.colour_at(1.4, 0.15)) < 100, "the line is where step 1 left it"
    assert min(stage.colour_at(0.5, 0.5)) > 230, "no shading says which side fires"
    stage.press("PageDown").expect_step(2).expect_class_at(0.5, 0.5, 0)
    expect(change).to_be_visible()
    expect(stage("#narration")).to_contain_text("(0, 1) fires too")


def test_a_question_leaves_the_training_curve_and_holds_back_the_test_curve(visit):
    stage = visit("/lessons/weight-decay?present=1#scene=slider&beat=1&step=12", reduced_motion="reduce")
    stage.press("PageDown", "PageDown")
    expect(stage("#narration")).to_contain_text("better or worse?")
    expect(stage("sx-curves .legend b:visible")).to_have_count(1)
    assert 0.4 < stage.reach_of("accent", "sx-curves") < 0.7
    assert stage.reach_of("ink", "sx-curves") > 0.9
    expect(stage.press("PageDown")("sx-curves .legend b:visible")).to_have_count(2)
    assert stage.reach_of("accent", "sx-curves") > 0.9


def test_asking_first_covers_every_beat_and_stays_on_between_pages(visit):
    stage = visit(f"{PERCEPTRON}?present=1").press("a", "PageDown").expect_step(1)
    expect(stage("#narration")).to_have_text("What do you expect?")
    stage("sx-unit .query").first.click()
    expect(stage.expect_step(1)("#narration")).to_contain_text("only the threshold")
    stage.button("Step").click()
    expect(stage.expect_step(2)(".verdict")).to_be_hidden()
    expect(stage.press("a")(".verdict")).to_be_visible()
    stage.press("a")(".brand").click()
    expect(stage.page).to_have_url(re.compile(r"/\?present=1&ask=1$"))


def test_covers_take_no_room(visit):
    stage = visit("/lessons/regions?present=1&ask=1#scene=gallery")
    expect(stage(".covered sx-gallery a[href] [data-answer]").first).to_be_attached()
    assert stage.clipped() == []


def test_the_playground_covers_its_test_scores_until_the_next_click(visit):
    stage = visit("/playground?ask=1").press("PageDown").expect_step(1)
    expect(stage("[data-part=train] table")).to_be_visible()
    expect(stage("[data-part=test] table")).to_be_hidden()
    expect(stage.press("PageDown").expect_step(1)("[data-part=test] table")).to_be_visible()
    expect(stage.press("PageDown").expect_step(2)("[data-part=test] table")).to_be_hidden()


def test_going_back_over_the_beat_that_first_set_a_view_keeps_the_earlier_caption(visit):
    stage = visit("/lessons/backpropagation#scene=squares&beat=2").press("PageUp")
    expect(stage("#narration")).to_have_text(course()["backpropagation"].scene("squares").beats[0].say)
